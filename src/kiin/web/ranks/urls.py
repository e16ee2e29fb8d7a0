from django.urls import path

from kiin.web.ranks.views import conferring, corrections, desk, events, register, results

app_name = "ranks"
urlpatterns = [
    path("", register.home, name="register"),
    path("/desk", desk.desk, name="desk"),
    path("/members/<int:member_id>", register.career, name="career"),
    path("/members/<int:member_id>/certify", conferring.certify, name="certify"),
    path("/members/<int:member_id>/review", conferring.review, name="review"),
    path("/members/<int:member_id>/board", conferring.by_the_board, name="by-the-board"),
    path("/members/<int:member_id>/declared", corrections.declared, name="declared"),
    path("/members/<int:member_id>/declared/<int:act_id>", corrections.declared, name="declared"),
    path("/standing/<int:act_id>", corrections.standing, name="standing"),
    path("/sheets/<slug:name>.<slug:suffix>", register.download, name="sheet"),
    path("/diplomas/<int:award_id>.pdf", register.diploma, name="diploma"),
    path("/events", events.listed, name="events"),
    path("/events/open", events.open_event, name="open"),
    path("/events/<int:event_id>", events.event, name="event"),
    path("/events/<int:event_id>/entries", events.entries, name="entries"),
    path("/events/<int:event_id>/criteria", events.criteria, name="criteria"),
    path("/events/<int:event_id>/approve", events.approve, name="approve"),
    path("/events/<int:event_id>/pair", events.pair, name="pair"),
    path("/events/<int:event_id>/rounds/<int:number>/extend", events.extend, name="extend"),
    path("/events/<int:event_id>/close", events.close, name="close"),
    path("/events/<int:event_id>/winner", corrections.champion, name="champion"),
    path("/boards/<int:board_id>", results.board, name="board"),
    path("/results/new", results.single, name="single"),
    path("/results/<int:result_id>", results.result, name="outcome"),
    path("/results/past", corrections.add, name="add-past"),
    path("/results/<int:result_id>/correct", corrections.correct, name="correct"),
    path("/results/<int:result_id>/void", corrections.void, name="void"),
    path("/findings/<int:finding_id>", results.decide, name="decide"),
    path("/findings/<int:finding_id>/file", results.record, name="submitted"),
    path("/games/<int:game_id>/recognise", results.recognise, name="recognise"),
]
