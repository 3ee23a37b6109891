//! Turns a solver's panic into a value.

use std::{
    cell::Cell,
    panic::{self, UnwindSafe},
    sync::Once,
};

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: Cell<String> = const { Cell::new(String::new()) };
}

/// Runs `work`. A panic in it prints nothing, since there may be millions, and gives its message.
pub(crate) fn catch<T>(work: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if CATCHING.get() {
                MESSAGE.set(info.to_string());
            } else {
                usual_hook(info);
            }
        }));
    });

    CATCHING.set(true);
    let result = panic::catch_unwind(work);
    CATCHING.set(false);
    result.map_err(|_| MESSAGE.take())
}
