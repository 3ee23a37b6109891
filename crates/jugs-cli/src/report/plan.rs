//! A plan of pours, or why there is none.

use std::fmt;

use jugs_core::{AmountSet, Capacities, Plan, Plans, Step, rotation};
use serde_json::{Value, json};

pub(crate) struct OutOfReach {
    amount: u64,
    /// The reachable amounts on either side, where there are any.
    pub(crate) nearest: Vec<u8>,
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nearest: Vec<_> = self.nearest.iter().map(u8::to_string).collect();
        let (amount, nearest) = (self.amount, nearest.join(" or "));
        write!(f, "C cannot hold {amount} while A is empty. The nearest that it can is {nearest}.")
    }
}

pub(crate) fn find(capacities: Capacities, amount: u64) -> Result<Plan, OutOfReach> {
    let search = |amount| Plans::search(capacities).to_amount(amount);
    amount.try_into().ok().and_then(search).ok_or_else(|| {
        let answer = rotation::solve(capacities);
        let below = answer.iter().filter(|&n| u64::from(n) < amount).last();
        let above = answer.iter().find(|&n| u64::from(n) > amount);
        let nearest = below.into_iter().chain(above).collect();
        OutOfReach { amount, nearest }
    })
}

/// Each of `amounts` that can be reached, ascending, with its plan.
pub(crate) fn find_each(
    capacities: Capacities,
    amounts: AmountSet,
) -> impl Iterator<Item = (u8, Plan)> {
    let plans = Plans::search(capacities);
    amounts.iter().filter_map(move |amount| Some((amount, plans.to_amount(amount)?)))
}

pub(crate) fn lines(plan: &[Step]) -> Vec<String> {
    let line = |step: &Step| format!("{}  {}", step.pour, step.state);
    plan.iter().map(line).collect()
}

pub(crate) fn json(plan: &[Step]) -> Value {
    let object = |Step { pour, state }: &Step| {
        let [from, to] = [pour.from, pour.to].map(|jug| jug.to_string());
        json!({ "from": from, "to": to, "state": state.litres() })
    };
    plan.iter().map(object).collect()
}
