//! Runs tasks in workers. Each is another instance of this same module.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::vec::IntoIter;

use wasm_bindgen::prelude::*;

use crate::platform::jobs::Job;
use crate::platform::tasks::Task;

/// How many of one job's tasks are with the workers at a time. More would hold up other jobs, and fewer would leave
/// the workers idle during a frame.
const TASKS_IN_FLIGHT: usize = 16;

type EncodedTask = fn(&[u8]) -> Vec<u8>;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    #[wasm_bindgen(js_name = runInWorker)]
    fn run_in_worker(function: usize, task: &[u8], then: JsValue);
}

pub(in crate::platform) fn start<T: Task>(tasks: Vec<T>) -> Job<T::Output> {
    let ((sender, results), alive) = (mpsc::channel(), Arc::new(()));
    let tasks = Rc::new(RefCell::new(tasks.into_iter()));
    (0..TASKS_IN_FLIGHT).for_each(|_| send_next(tasks.clone(), sender.clone(), Arc::downgrade(&alive)));
    Job::receiving(results, alive)
}

fn send_next<T: Task>(tasks: Rc<RefCell<IntoIter<T>>>, results: Sender<T::Output>, alive: Weak<()>) {
    let Some(task) = tasks.borrow_mut().next().filter(|_| alive.strong_count() > 0) else { return };
    let function: EncodedTask = |task| postcard::from_bytes::<T>(task).expect("this module encoded it").run();
    let encoded = postcard::to_stdvec(&task).expect("a task is plain data");
    let then = Closure::once_into_js(move |bytes: Vec<u8>| {
        _ = results.send(task.finish(bytes));
        send_next(tasks, results, alive);
    });
    run_in_worker(function as usize, &encoded, then);
}

/// The worker's end.
#[expect(unsafe_code, reason = "a function travels as its number")]
pub(crate) fn run_encoded_task(function: usize, task: &[u8]) -> Vec<u8> {
    // SAFETY: the number is from `send_next`. It is a place in the module's table, which is alike in every instance.
    let function = unsafe { std::mem::transmute::<usize, EncodedTask>(function) };
    function(task)
}
