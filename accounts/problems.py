from django.utils.translation import gettext_lazy as _

from dobon_project.api.problems import Kind

BAD_CREDENTIALS = Kind(401, "bad_credentials", _("The username or the password is wrong."))
NO_SUCH_PLAYER = Kind(404, "not_found", _("There is no such player."))
USERNAME_TAKEN = Kind(409, "username_taken", _("That username is taken."))
