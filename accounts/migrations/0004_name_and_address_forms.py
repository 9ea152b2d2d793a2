from itertools import islice
from typing import Any

from django.db import migrations, models

from accounts import email_addresses, usernames

_UPDATE = """
UPDATE accounts_account SET username_skeleton = new.skeleton, folded_email = new.email
FROM unnest(%s::uuid[], %s::text[], %s::text[]) AS new (id, skeleton, email)
WHERE accounts_account.id = new.id
"""


def fill_forms(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "Account").objects
    rows = accounts.values_list("id", "username", "email").iterator()
    while batch := list(islice(rows, 5000)):
        ids, names, addresses = zip(*batch, strict=True)
        forms = [*map(usernames.skeleton, names)], [*map(email_addresses.folded, addresses)]
        schema_editor.execute(_UPDATE, [list(ids), *forms])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_outbox_retries")]

    operations = [
        migrations.RemoveIndex(model_name="account", name="accounts_by_email"),
        migrations.AddField(
            model_name="account",
            name="folded_email",
            field=models.TextField(db_default="", editable=False),
        ),
        migrations.AddField(
            model_name="account",
            name="username_skeleton",
            field=models.TextField(db_default="", editable=False),
        ),
        migrations.RunPython(fill_forms, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="account",
            index=models.Index(fields=["username_skeleton"], name="accounts_by_skeleton"),
        ),
        migrations.AddIndex(
            model_name="account",
            index=models.Index(fields=["folded_email"], name="accounts_by_folded_email"),
        ),
    ]
