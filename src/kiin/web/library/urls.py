from django.urls import path

from kiin.web.library.views import attaching, downloads, search, upload, viewer

app_name = "library"
urlpatterns = [
    path("", search.search, name="search"),
    path("/upload", upload.page, name="upload"),
    path("/upload/<int:batch>/<int:offset>", upload.piece),
    path("/upload/<int:batch>", upload.add),
    path("/games/<int:game_id>", viewer.of_game, name="game"),
    path("/results/<int:result_id>", attaching.of_result, name="result"),
    path("/<int:record_id>", viewer.page, name="record"),
    path("/<int:record_id>/position", viewer.position),
    path("/<int:record_id>/remarks", viewer.add_remark),
    path("/<int:record_id>/remarks/<int:remark_id>", viewer.remove_remark),
    path("/<int:record_id>/remove", viewer.remove, name="remove"),
    path("/<int:record_id>/attach", attaching.attach, name="attach"),
    path("/<int:record_id>/detach", attaching.detach, name="detach"),
    path("/<int:record_id>/file", downloads.file, name="file"),
    path("/<int:record_id>/diagram.svg", downloads.diagram, {"is_svg": True}, name="svg"),
    path("/<int:record_id>/diagram.png", downloads.diagram, {"is_svg": False}, name="png"),
    path("/<int:record_id>/sheet.pdf", downloads.sheet, name="sheet"),
]
