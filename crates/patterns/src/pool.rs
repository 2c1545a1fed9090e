//! Boxes and lists that reuse the memory of those that were dropped, so that running scripts allocate nothing.
//!
//! A pool belongs to a thread, and holds no state of a run.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};
use smallvec::{Array, SmallVec};

use crate::limits::MAX_SHOTS;

/// When a box is taken from its pool, the one so many further down is fetched into the cache.
const TAKEN_AHEAD: usize = 3;
const IS_THERE: &str = "a box has its value until it is dropped";

/// A box or a vector that has a pool. [`pooled!`] gives it one.
pub(crate) trait Pooled: Sized + 'static {
    fn pool() -> &'static LocalKey<RefCell<Vec<Self>>>;

    #[inline]
    fn give_back(self) {
        // The pool is already destroyed if the thread is exiting.
        _ = Self::pool().try_with(|pool| {
            let mut pool = pool.borrow_mut();
            if pool.len() < MAX_SHOTS {
                pool.push(self);
            }
        });
    }
}

macro_rules! pooled {
    ($($memory:ty),+) => {$(
        impl $crate::pool::Pooled for $memory {
            #[inline]
            fn pool() -> &'static std::thread::LocalKey<std::cell::RefCell<Vec<Self>>> {
                thread_local!(static POOL: std::cell::RefCell<Vec<$memory>> = const { std::cell::RefCell::new(Vec::new()) });
                &POOL
            }
        }
    )+};
}
pub(crate) use pooled;

/// What a [`PooledBox`] points to.
#[derive(Debug, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Boxed<T> {
    /// Where its bytes begin.
    start: [u8; 0],
    value: T,
}

impl<T> Boxed<T> {
    #[inline]
    fn prefetch(&self) {
        (0..size_of::<T>()).step_by(64).for_each(|byte| prefetch_index(&self.start[..], byte));
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PooledBox<T>(Option<Box<Boxed<T>>>)
where
    Box<Boxed<T>>: Pooled;

impl<T> PooledBox<T>
where
    Box<Boxed<T>>: Pooled,
{
    #[inline(always)]
    pub fn new(value: T) -> Self {
        let old = Box::<Boxed<T>>::pool().with_borrow_mut(|pool| {
            pool.iter().nth_back(TAKEN_AHEAD).into_iter().for_each(|later| later.prefetch());
            pool.pop()
        });
        Self(Some(match old {
            Some(mut old) => {
                old.value = value;
                old
            }
            None => Box::new(Boxed { start: [], value }),
        }))
    }

    /// Starts to bring it into the processor's cache.
    #[inline]
    pub fn prefetch(&self) {
        self.0.iter().for_each(|boxed| boxed.prefetch());
    }
}

impl<T: Clone> Clone for PooledBox<T>
where
    Box<Boxed<T>>: Pooled,
{
    fn clone(&self) -> Self {
        Self::new(T::clone(self))
    }
}

impl<T> Deref for PooledBox<T>
where
    Box<Boxed<T>>: Pooled,
{
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.as_ref().expect(IS_THERE).value
    }
}

impl<T> DerefMut for PooledBox<T>
where
    Box<Boxed<T>>: Pooled,
{
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0.as_mut().expect(IS_THERE).value
    }
}

impl<T> Drop for PooledBox<T>
where
    Box<Boxed<T>>: Pooled,
{
    #[inline]
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Pooled::give_back);
    }
}

/// Its first items lie in the list itself. Add more only with [`Self::push`], which takes their room from a pool.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "A::Item: Serialize", deserialize = "A::Item: Deserialize<'de>"))]
pub(crate) struct List<A: Array>(SmallVec<A>)
where
    Vec<A::Item>: Pooled;

impl<A: Array> List<A>
where
    Vec<A::Item>: Pooled,
{
    #[inline(always)]
    pub fn full(items: A) -> Self {
        Self(SmallVec::from_buf(items))
    }

    #[inline]
    pub fn push(&mut self, item: A::Item) {
        if self.0.len() == A::size() && !self.0.spilled() {
            self.spill();
        }
        self.0.push(item);
    }

    #[inline]
    pub fn drop_last(&mut self, count: usize) {
        self.0.truncate(self.0.len() - count);
    }

    #[cold]
    fn spill(&mut self) {
        let mut room =
            Vec::<A::Item>::pool().with_borrow_mut(Vec::pop).unwrap_or_else(|| Vec::with_capacity(2 * A::size() + 4));
        room.extend(self.0.drain(..));
        self.0 = SmallVec::from_vec(room);
    }

    #[inline]
    pub fn of(items: &[A::Item]) -> Self
    where
        A::Item: Clone,
    {
        let mut list = Self::default();
        items.iter().for_each(|item| list.push(item.clone()));
        list
    }
}

impl<A: Array> Default for List<A>
where
    Vec<A::Item>: Pooled,
{
    #[inline]
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<A: Array<Item: Clone>> Clone for List<A>
where
    Vec<A::Item>: Pooled,
{
    #[inline]
    fn clone(&self) -> Self {
        Self::of(self)
    }
}

impl<A: Array<Item: fmt::Debug>> fmt::Debug for List<A>
where
    Vec<A::Item>: Pooled,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<A: Array> Deref for List<A>
where
    Vec<A::Item>: Pooled,
{
    type Target = SmallVec<A>;

    #[inline]
    fn deref(&self) -> &SmallVec<A> {
        &self.0
    }
}

impl<A: Array> DerefMut for List<A>
where
    Vec<A::Item>: Pooled,
{
    #[inline]
    fn deref_mut(&mut self) -> &mut SmallVec<A> {
        &mut self.0
    }
}

impl<A: Array> Drop for List<A>
where
    Vec<A::Item>: Pooled,
{
    #[inline]
    fn drop(&mut self) {
        if self.0.spilled() {
            self.0.clear();
            std::mem::take(&mut self.0).into_vec().give_back();
        }
    }
}
