from django.urls import path

from kiin.web.ledger.views import correcting, results, sheets

app_name = "ledger"
urlpatterns = [
    path("sheets", sheets.kinds, name="sheets"),
    path("sheets/<slug:name>", sheets.upload, name="upload"),
    path("sheets/<slug:name>/confirm", sheets.confirm, name="confirm"),
    path("sheets/<slug:name>/blank.<slug:suffix>", sheets.blank, name="blank"),
    path("sheets/<slug:name>/export.<slug:suffix>", sheets.export, name="export"),
    path("go-results", results.listed, name="results"),
    path("go-results/<int:number>", results.versions, name="result"),
    path("go-results/corrections", results.corrections, name="corrections"),
    path("go-results/corrections/<int:revision_id>", results.correction, name="correction"),
    path("go-results/add", correcting.enter, name="add"),
    path("go-results/<int:number>/correct", correcting.enter, name="correct"),
    path("go-results/<int:number>/void", correcting.void, name="void"),
    path("go-results/starts/<int:member_id>", correcting.restart, name="restart"),
]
