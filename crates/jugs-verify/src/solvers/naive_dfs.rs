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
        let set: AmountSet = amounts.iter().flat_map(|&n| u8::try_from(n)).collect();
        // Otherwise a fault in `AmountSet` could bend the reference to match the solvers.
        let is_faithful = set.iter().map(usize::from).eq(amounts.iter().copied());
        assert!(is_faithful, "AmountSet altered the answer to {capacities}");
        set
    })
}
