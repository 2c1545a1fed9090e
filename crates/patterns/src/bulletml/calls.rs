//! Finds the references that never return. BulletML has no conditions, so that is known before it runs.

use roxmltree::Node;

use super::reader::Reader;
use crate::program::{Op, Program};

pub(super) struct CallSite<'a> {
    pub reference: Node<'a, 'a>,
    pub address: u32,
    /// The end of the routine or the bullet's action that it is in.
    pub exit: u32,
}

/// Has each such call resume at its exit. The rest of its caller is then skipped, and recursion uses no memory.
/// `script_ends` are the addresses at which the library ends a script, in order.
pub(super) fn skip_callers(reader: &Reader, program: &mut Program, calls: &[CallSite], script_ends: &[u32]) {
    let returns = reaches_return(program, script_ends);
    for &CallSite { reference, address, exit } in calls {
        let skips_steps = address + 1 != exit && script_ends.binary_search(&(address + 1)).is_err();
        let more_actions = matches!(program.ops[exit as usize], Op::Yield);
        if let Op::Call { routine, resume, .. } = &mut program.ops[address as usize]
            && !returns[program.routines[*routine as usize] as usize]
        {
            *resume = exit;
            let cause =
                "this never returns, as it leads into itself or to the end of a top action or a bullet's action";
            if more_actions {
                reader.warn(
                    reference,
                    format!("{cause}. In libbulletml alone, the bullet's later actions get its <param>s"),
                );
            } else if skips_steps {
                reader.warn(reference, format!("{cause}; so what follows it doesn't run"));
            }
        }
    }
}

/// For each address, whether running from there comes to a return.
fn reaches_return(program: &Program, script_ends: &[u32]) -> Vec<bool> {
    // An op reaches one when all that it leads to do.
    let mut unknown = vec![0u8; program.ops.len()];
    let mut led_to_from = vec![Vec::new(); program.ops.len()];
    for (address, op) in (0u32..).zip(&program.ops) {
        let leads_to = match op {
            Op::Return | Op::Yield => [None, None],
            Op::Jump(to) => [Some(*to), None],
            Op::Fire(fire) => [Some(fire.end), None],
            Op::Call { routine, resume, .. } => [Some(program.routines[*routine as usize]), Some(*resume)],
            _ => [Some(address + 1), None],
        };
        for next in leads_to.into_iter().flatten() {
            unknown[address as usize] += 1;
            led_to_from[next as usize].push(address as usize);
        }
    }
    script_ends.iter().for_each(|end| unknown[*end as usize] = u8::MAX);
    let mut found: Vec<_> = (0..unknown.len()).filter(|address| unknown[*address] == 0).collect();
    while let Some(address) = found.pop() {
        for &earlier in &led_to_from[address] {
            unknown[earlier] -= 1;
            found.extend((unknown[earlier] == 0).then_some(earlier));
        }
    }
    unknown.into_iter().map(|unknown| unknown == 0).collect()
}
