//! `jugs-naive` behind the registry's interface.

use std::cell::RefCell;

use jugs_core::{AmountSet, Capacities};
use jugs_naive::Search;

thread_local! {
    static SEARCH: RefCell<Search> = RefCell::default();
}

pub(super) fn solve(capacities: Capacities) -> AmountSet {
    SEARCH.with_borrow_mut(|search| {
        let amounts = search.solve(capacities.litres());
        let set: AmountSet = amounts.iter().copied().collect();
        // Otherwise a fault in `AmountSet` could bend the reference to match the solvers.
        let is_faithful = set.iter().eq(amounts.iter().copied());
        assert!(is_faithful, "AmountSet altered the answer to {capacities}");
        set
    })
}
