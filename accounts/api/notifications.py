"""The endpoint that lists an account's stored notifications."""

from rest_framework.request import Request

from accounts.models import Notification
from accounts.services.notifications.payload import NotificationView, notification_views
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import IdField, SequenceField
from dobon_project.core.api.pagination import Page, PageQuery, paginate

from .authentication import caller


class NotificationsQuery(PageQuery):
    after = SequenceField(default=0, help_text="The last `id` already seen.")
    game = IdField(required=False, help_text="Keep only the notifications about this game.")


class NotificationPage(Page[NotificationView]):
    pass


class NotificationListApi(Endpoint):
    tag = "notifications"

    @operation("list_notifications", NotificationPage, "read", query=NotificationsQuery)
    def get(self, request: Request) -> NotificationPage:
        """The caller's notifications, oldest first."""
        later = Notification.objects.filter(account=caller(request), number__gt=self.query["after"])
        if "game" in self.query:
            later = later.filter(game=self.query["game"])
        rows, next_page = paginate(request, self.query, later, ["number"])
        return NotificationPage(notification_views(rows), next_page)
