"""The second factor."""

from kiin.presentation.language import phrase

SENTENCES = {
    "wrong_code": phrase("That code is wrong. Type the one that the app shows now."),
    "wrong_recovery_code": phrase(
        "That recovery code is wrong, or has been used. Type all 20 figures of one line that you have not "
        "used."
    ),
    "wrong_recovery_code_in_wait": phrase(
        "That recovery code is wrong, or has been used. All 20 figures of an unused line work at once. "
        "Minutes to wait before the app's codes work again: {minutes}"
    ),
    "code_used": phrase("That code has been used. Wait for the app to show the next one."),
    "too_many_codes": phrase(
        "Too many codes were wrong. A recovery code works at once. Minutes to wait: {minutes}"
    ),
    "wrong_codes_tried": phrase(
        "Several wrong codes were typed for your account. If that was not you, change your password, "
        "and that of your mailbox."
    ),
    "second_factor_on": phrase("Two-step sign-in was turned on for your account."),
    "second_factor_off": phrase("Two-step sign-in was turned off for your account."),
    "second_factor_removed": phrase(
        "Two-step sign-in was turned off for your account by whoever runs the server. You can set it up "
        "again under Settings. If you did not ask for this, change your password and tell an administrator."
    ),
    "second_factor_removed_from": phrase("Whoever runs the server turned off two-step sign-in for {name}."),
    "second_factor_already_on": phrase(
        "Two-step sign-in is already on. To change phones, turn it off first."
    ),
    "no_second_factor": phrase("{name} does not use two-step sign-in. Check the name."),
}
