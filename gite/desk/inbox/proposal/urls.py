from django.urls import path

from gite.desk.inbox.proposal import answer_views, batch_views, box_views, views

app_name = "proposal"
urlpatterns = [
    path("batch/", batch_views.batch, name="batch"),
    path("thread/<int:thread_id>/", views.panel, name="panel"),
    path("thread/<int:thread_id>/prepare/", views.prepare, name="prepare"),
    path("thread/<int:thread_id>/write/", box_views.write, name="write"),
    path("thread/<int:thread_id>/translate/", box_views.translate_messages, name="translate"),
    path("<int:pk>/version/", box_views.version, name="version"),
    path("<int:pk>/side/", box_views.switch_side, name="side"),
    path("<int:pk>/insert/", box_views.insert, name="insert"),
    path("<int:pk>/rewrite/", box_views.rewrite, name="rewrite"),
    path("<int:pk>/progress/", views.progress, name="progress"),
    path("<int:pk>/edit/", views.edit, name="edit"),
    path("<int:pk>/decide/", views.decide, name="decide"),
    path("<int:pk>/redraft/", views.redraft, name="redraft"),
    path("<int:pk>/leave/", views.leave_unanswered, name="leave"),
    path("<int:pk>/dismiss/", views.dismiss, name="dismiss"),
    path("<int:pk>/remember/", answer_views.remember, name="remember"),
    path("<int:pk>/fact/", answer_views.choose_fact, name="fact"),
    path("<int:pk>/fact/translated/", answer_views.use_translations, name="fact-translated"),
    path("<int:pk>/topic/", answer_views.settle_topic, name="topic"),
    path("<int:pk>/favour/", answer_views.decide_favour, name="favour"),
]
