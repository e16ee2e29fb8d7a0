"""Refusals and notices of the library of records."""

from kiin.presentation.language import phrase

SENTENCES = {
    "no_such_record": phrase("There is no such record. It may have been removed. Look for it under Records."),
    "no_such_position": phrase("The record has no such position. Open the record again."),
    "not_your_record": phrase("Only the member who uploaded a record, or an administrator, can remove it."),
    "record_attached": phrase("This record is attached to a result, so only an administrator can remove it."),
    "library_busy": phrase("Other members' records are being read. Please try again in a few minutes."),
    "upload_broken": phrase("Part of the upload did not arrive. Please send it again."),
    "remarks_full": phrase(
        "You have reached the limit of {most} comments on one game. Remove one to add another."
    ),
    "variation_too_long": phrase("A variation that is saved has at most {most} moves. Shorten it."),
    "remark_added": phrase("{name} has added a comment or a variation for you."),
}
