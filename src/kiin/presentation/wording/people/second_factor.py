"""The second factor."""

from kiin.presentation.language import phrase

SENTENCES = {
    "wrong_code": phrase("That code is wrong. Type the one that the app shows now."),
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
    "second_factor_already_on": phrase("Two-step sign-in is already on."),
    "no_second_factor": phrase("{name} does not use two-step sign-in."),
}
