import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import kiin.storage.models.members


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("name", models.CharField(max_length=40)),
                ("name_key", models.TextField(unique=True)),
                ("is_active", models.BooleanField(default=True)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("left_on", models.DateField(null=True)),
                ("suspended_until", models.DateField(null=True)),
                ("suspension_reason", models.TextField(blank=True)),
                ("sign_in_round", models.IntegerField(default=0)),
                ("email", models.EmailField(blank=True, max_length=320)),
                ("is_email_confirmed", models.BooleanField(default=False)),
                (
                    "language",
                    models.CharField(default=kiin.storage.models.members.club_language, max_length=2),
                ),
                ("muted_topics", models.JSONField(default=list)),
                ("shogi_rank", models.CharField(blank=True, max_length=8)),
                ("chushogi_rank", models.CharField(blank=True, max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ruling_data", models.JSONField()),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("turns", "Turns"),
                            ("receipts", "Receipts"),
                            ("results", "Results"),
                            ("league", "League"),
                            ("reminders", "Reminders"),
                            ("circulars", "Circulars"),
                        ],
                        max_length=12,
                        null=True,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("next_member_id", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Honour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("term_number", models.IntegerField()),
                ("name", models.TextField()),
                ("code", models.CharField(max_length=20)),
                ("ruling_data", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("label", models.CharField(blank=True, max_length=60)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Award",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rank", models.CharField(max_length=8)),
                ("ruling_data", models.JSONField()),
                ("day", models.DateField()),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.IntegerField()),
                ("last_day", models.DateField()),
                ("handicap", models.CharField(max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="CalendarAddress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("language", models.CharField(max_length=2)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("proposal_data", models.JSONField()),
                ("is_timed", models.BooleanField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Circular",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(null=True, unique=True)),
                ("subject", models.TextField()),
                ("body", models.TextField()),
                ("day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128)),
                ("code", models.CharField(max_length=6)),
                ("day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=40)),
                ("time_zone", models.TextField(default="Asia/Tokyo")),
                ("language", models.CharField(default="ja", max_length=2)),
                ("books_off", models.JSONField(default=list)),
                ("revision", models.IntegerField(default=0)),
                ("needs_approval", models.BooleanField(default=False)),
                ("probes", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Conditional",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ply", models.IntegerField()),
                ("lines", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="CountedResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("class_number", models.IntegerField()),
                ("leg", models.IntegerField()),
                ("black_seed", models.IntegerField()),
                ("white_seed", models.IntegerField()),
                ("result", models.CharField(max_length=10)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("class_number", models.IntegerField(null=True)),
                ("code", models.CharField(db_index=True, max_length=40)),
                ("ruling_data", models.JSONField()),
                ("reason", models.TextField(blank=True)),
                ("day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Entrance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "admission",
                    models.CharField(
                        choices=[
                            ("applied", "Applied"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="applied",
                        max_length=10,
                    ),
                ),
                ("wants_meijin_class", models.BooleanField(default=False)),
                ("is_transfer", models.BooleanField(default=False)),
                ("class_number", models.IntegerField(null=True)),
                ("seed", models.IntegerField(null=True)),
                ("name", models.TextField(blank=True)),
                ("rank", models.CharField(blank=True, max_length=8)),
                ("working_data", models.JSONField(default=list)),
                ("status", models.CharField(default="playing", max_length=10)),
                ("left_at", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("series", models.TextField()),
                ("number", models.IntegerField()),
                ("kind", models.CharField(max_length=16)),
                ("system", models.CharField(max_length=16)),
                ("key", models.UUIDField(null=True)),
                ("is_online", models.BooleanField()),
                ("edition_number", models.IntegerField()),
                ("criteria_data", models.JSONField(default=list)),
                ("approved_on", models.DateField(null=True)),
                ("rounds_paired", models.IntegerField(default=0)),
                ("dan_entrants", models.IntegerField(default=0)),
                ("closed_on", models.DateField(null=True)),
                ("closed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="EventEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rank", models.CharField(blank=True, max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("subject", models.CharField(choices=[("record", "Record"), ("foul", "Foul")], max_length=8)),
                ("state", models.CharField(db_index=True, max_length=8)),
                ("ruling_data", models.JSONField()),
                ("reason", models.TextField(blank=True)),
                ("file_name", models.TextField(blank=True)),
                ("file", models.BinaryField(null=True)),
                ("moves_key", models.CharField(blank=True, db_index=True, max_length=64)),
                ("fault_data", models.JSONField(null=True)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("black_rating", models.IntegerField(null=True)),
                ("white_rating", models.IntegerField(null=True)),
                ("ledger_place", models.BigIntegerField(null=True)),
                ("terms_data", models.JSONField()),
                ("is_rated", models.BooleanField()),
                ("is_timed", models.BooleanField()),
                ("by_nigiri", models.BooleanField()),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("phase", models.CharField(default="playing", max_length=10)),
                ("is_referred", models.BooleanField(default=False)),
                ("outcome_data", models.JSONField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                ("name_key", models.TextField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="LastBackup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="LedgerLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(null=True, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("fee", "Fee"),
                            ("donation", "Donation"),
                            ("other_income", "Other Income"),
                            ("cost", "Cost"),
                        ],
                        max_length=12,
                    ),
                ),
                ("amount", models.IntegerField()),
                ("note", models.TextField(blank=True)),
                ("day", models.DateField()),
                ("is_struck", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.EmailField(max_length=320)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("game", "Game"),
                            ("news", "News"),
                            ("status", "Status"),
                            ("circular", "Circular"),
                            ("confirmation", "Confirmation"),
                            ("reset", "Reset"),
                        ],
                        max_length=12,
                    ),
                ),
                ("rulings_data", models.JSONField(default=list)),
                ("length", models.IntegerField(default=0)),
                ("ply", models.IntegerField(default=0)),
                ("seq", models.IntegerField(default=0)),
                ("chat_from", models.IntegerField(default=0)),
                ("chat_until", models.IntegerField(default=0)),
                ("depth", models.IntegerField(default=0)),
                ("is_bulk", models.BooleanField(default=False)),
                ("made_at", models.BigIntegerField()),
                (
                    "delivery",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("attempts", models.IntegerField(default=0)),
                ("next_try", models.BigIntegerField(default=0)),
                ("problem", models.TextField(blank=True)),
                ("is_dismissed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("event", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Mailbox",
            fields=[
                ("name", models.TextField(primary_key=True, serialize=False)),
                ("validity", models.BigIntegerField(default=0)),
                ("last_uid", models.BigIntegerField(default=0)),
                ("emptied_on", models.DateField(null=True)),
                ("problem", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("once", models.TextField(null=True)),
                ("ruling_data", models.JSONField()),
                ("at", models.DateTimeField()),
                ("is_read", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="OfficerAct",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=40)),
                ("facts", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="OfficialResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("handicap", models.CharField(max_length=8)),
                ("winner", models.CharField(blank=True, max_length=5)),
                (
                    "how",
                    models.CharField(
                        choices=[
                            ("played", "Played"),
                            ("foul", "Foul"),
                            ("walkover", "Walkover"),
                            ("adjudicated", "Adjudicated"),
                            ("void", "Void"),
                        ],
                        max_length=12,
                    ),
                ),
                ("kind", models.CharField(max_length=16)),
                ("occasion", models.TextField(blank=True)),
                ("key", models.UUIDField(null=True)),
                ("edition_number", models.IntegerField(null=True)),
                ("began", models.DateField(null=True)),
                ("day", models.DateField()),
                ("at", models.DateTimeField()),
                ("black_level", models.SmallIntegerField(default=0)),
                ("white_level", models.SmallIntegerField(default=0)),
                ("restated_black", models.SmallIntegerField(default=0)),
                ("restated_white", models.SmallIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="OneTimeLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("process", models.BigIntegerField()),
                ("member", models.BigIntegerField()),
                ("game", models.BigIntegerField()),
                ("is_page", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat", models.BigIntegerField()),
                ("beats", models.BigIntegerField(default=0)),
                ("silent_pages", models.JSONField(default=list)),
                ("has_left", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="RankAct",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(db_index=True, max_length=20)),
                ("rank", models.CharField(blank=True, max_length=8)),
                ("ruling_data", models.JSONField()),
                ("reason", models.TextField(blank=True)),
                ("day", models.DateField(null=True)),
                ("at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="RankRebuildDue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RankRevision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_published", models.BooleanField(db_index=True, default=False)),
                ("ruling_data", models.JSONField()),
                ("reason", models.TextField(blank=True)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="RankWithdrawal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RateCount",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.IntegerField()),
                ("ends_at", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="RatingStart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.IntegerField()),
                ("day", models.DateField(null=True)),
                ("ruling_data", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Readings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("host", models.TextField()),
                ("pid", models.IntegerField()),
                ("families", models.TextField()),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Received",
            fields=[
                ("identity", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("has_token", models.BooleanField()),
                ("at", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.IntegerField(default=0)),
                ("game", models.CharField(max_length=16)),
                ("rules", models.CharField(blank=True, max_length=32)),
                ("fingerprint", models.CharField(db_index=True, max_length=32)),
                ("moves", models.IntegerField()),
                ("date", models.CharField(blank=True, max_length=10)),
                ("winner", models.CharField(blank=True, max_length=5)),
                ("result", models.TextField(blank=True)),
                ("black", models.TextField(blank=True)),
                ("white", models.TextField(blank=True)),
                ("event", models.TextField(blank=True)),
                ("black_key", models.TextField(blank=True)),
                ("white_key", models.TextField(blank=True)),
                ("event_key", models.TextField(blank=True)),
                ("file", models.TextField(blank=True)),
                ("size", models.IntegerField(default=0)),
                ("text", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Remark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("node", models.IntegerField()),
                ("moves", models.JSONField()),
                ("text", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(choices=[("chat", "Chat"), ("remark", "Remark")], max_length=6)),
                ("number", models.BigIntegerField()),
                ("text", models.TextField(blank=True)),
                ("note", models.TextField(blank=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_open", models.BooleanField(db_index=True, default=True)),
            ],
        ),
        migrations.CreateModel(
            name="Request",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("withdrawal", "Withdrawal"), ("pause", "Pause"), ("delay", "Delay")],
                        max_length=10,
                    ),
                ),
                ("first_day", models.DateField(null=True)),
                ("last_day", models.DateField(null=True)),
                ("note", models.TextField(blank=True)),
                ("day", models.DateField()),
                ("is_approved", models.BooleanField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField(db_index=True)),
                ("day", models.DateField()),
                ("winner", models.CharField(blank=True, max_length=5)),
                ("stones", models.SmallIntegerField()),
                ("komi", models.FloatField()),
                ("edition", models.SmallIntegerField()),
                ("began", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="ResultCorrection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("handicap", models.CharField(max_length=8)),
                ("winner", models.CharField(blank=True, max_length=5)),
                (
                    "how",
                    models.CharField(
                        choices=[
                            ("played", "Played"),
                            ("foul", "Foul"),
                            ("walkover", "Walkover"),
                            ("adjudicated", "Adjudicated"),
                            ("void", "Void"),
                        ],
                        max_length=12,
                    ),
                ),
                ("kind", models.CharField(max_length=16)),
                ("day", models.DateField()),
                ("at", models.DateTimeField()),
                ("is_void", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_published", models.BooleanField(default=False)),
                ("moves", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="RoleGrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("administrator", "Administrator"),
                            ("go_officer", "Go Officer"),
                            ("secretary", "Secretary"),
                            ("director", "Director"),
                            ("committee", "Committee"),
                            ("moderator", "Moderator"),
                        ],
                        max_length=32,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SecondFactor",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("salt", models.CharField(max_length=64)),
                ("last_step", models.BigIntegerField()),
                ("recovery_digests", models.JSONField()),
                ("wrong_in_a_row", models.IntegerField(default=0)),
                ("next_try", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.BigIntegerField(db_index=True)),
                ("number", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Signal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sender", models.CharField(max_length=16)),
                ("topic", models.CharField(max_length=16)),
                ("data", models.JSONField()),
                ("at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="StoredEdition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("book", models.CharField(max_length=20)),
                ("number", models.IntegerField()),
                ("first_day", models.DateField()),
                ("data", models.TextField()),
                ("reason", models.TextField()),
                ("adopted_at", models.DateTimeField()),
                ("withdrawn_at", models.DateTimeField(null=True)),
                ("is_weighed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Tenure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("level", models.SmallIntegerField()),
                ("since", models.DateField()),
                ("until", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Term",
            fields=[
                ("number", models.IntegerField(primary_key=True, serialize=False)),
                ("year", models.IntegerField()),
                ("plan_name", models.CharField(max_length=1)),
                ("edition_number", models.IntegerField()),
                ("fee", models.IntegerField()),
                ("imported_order", models.JSONField(default=list)),
                ("edits", models.JSONField(default=list)),
                ("method_data", models.JSONField(null=True)),
                ("issued_on", models.DateField(null=True)),
                ("legs_started", models.IntegerField(default=0)),
                ("legs_closed", models.IntegerField(default=0)),
                ("closed_on", models.DateField(null=True)),
                ("is_imported", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="TitleChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Trouble",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "concern",
                    models.CharField(
                        choices=[
                            ("sending", "Sending"),
                            ("fetching", "Fetching"),
                            ("backup", "Backup"),
                            ("disk", "Disk"),
                        ],
                        max_length=10,
                    ),
                ),
                ("host", models.TextField(blank=True)),
                ("problem", models.TextField()),
                ("since", models.BigIntegerField()),
                ("seen_at", models.BigIntegerField()),
                ("is_told", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="UploadPiece",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("member", models.BigIntegerField()),
                ("purpose", models.CharField(max_length=8)),
                ("key", models.TextField()),
                ("end", models.BigIntegerField()),
                ("at", models.DateTimeField()),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingHistory",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("steps", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingTimeline",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("ratings", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="standing",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("rating", models.IntegerField()),
                ("wins", models.IntegerField(default=0)),
                ("losses", models.IntegerField(default=0)),
            ],
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("is_active", False)), fields=["id"], name="members_not_active"
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("is_active", True)),
                fields=["chushogi_rank"],
                name="members_by_chushogi_rank",
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("suspended_until__isnull", False)),
                fields=["suspended_until"],
                name="members_suspended",
            ),
        ),
        migrations.CreateModel(
            name="Annulment",
            fields=[
                (
                    "honour",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="annulment",
                        serialize=False,
                        to="kiin.honour",
                    ),
                ),
                ("day", models.DateField()),
            ],
        ),
        migrations.AddField(
            model_name="honour",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tokens",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="attachment",
            name="officer",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="award",
            name="member",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="blocked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="block",
            name="member",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="black",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="white",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="calendaraddress",
            name="member",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="challenger",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="opponent",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="circular",
            name="officer",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="circular",
            name="readers",
            field=models.ManyToManyField(related_name="circulars", to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="announcement",
            name="circular",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.circular",
            ),
        ),
        migrations.AddField(
            model_name="claim",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="club",
            constraint=models.CheckConstraint(condition=models.Q(("id", 1)), name="one_club"),
        ),
        migrations.AddField(
            model_name="conditional",
            name="member",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="OutsideRecord",
            fields=[
                (
                    "decision",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="kiin.decision",
                    ),
                ),
                ("day", models.DateField()),
                ("is_struck", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="decision",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="decision",
            name="officer",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="countedresult",
            name="decision",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.decision"
            ),
        ),
        migrations.AddField(
            model_name="honour",
            name="entrance",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="honours",
                to="kiin.entrance",
            ),
        ),
        migrations.AddField(
            model_name="entrance",
            name="entered_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="entrance",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="winner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="boards", to="kiin.event"
            ),
        ),
        migrations.AddField(
            model_name="evententry",
            name="event",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="entries",
                to="kiin.event",
            ),
        ),
        migrations.AddField(
            model_name="evententry",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="finding",
            name="by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="fixture",
                        serialize=False,
                        to="kiin.game",
                    ),
                ),
                ("leg", models.IntegerField()),
                ("moves", models.IntegerField(default=0)),
                ("turn_began_at", models.BigIntegerField()),
                ("ended_at", models.BigIntegerField(null=True)),
                ("answers_data", models.JSONField(default=list)),
                ("has_slow_answer", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="black",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="white",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="conditional",
            name="game",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="board",
            name="game",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="board", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="formername",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="former_names",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ledgerline",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="circular",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.circular",
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.game",
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="member",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="quotes",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="logentry",
            name="game",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.game",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="member",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="quotes",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="officeract",
            name="officer",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="black",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="board",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="results",
                to="kiin.board",
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="entered_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="game",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="official_result",
                to="kiin.game",
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="white",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="finding",
            name="result",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="findings", to="kiin.officialresult"
            ),
        ),
        migrations.AddField(
            model_name="award",
            name="cause",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="awards",
                to="kiin.officialresult",
            ),
        ),
        migrations.AddField(
            model_name="onetimelink",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="presence",
            constraint=models.UniqueConstraint(fields=("game", "member", "process"), name="one_presence"),
        ),
        migrations.AddField(
            model_name="rankact",
            name="by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="rankact",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="rankrevision",
            name="by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="rankrevision",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="rankact",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="restated_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="officialresult",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="finding",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="award",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="rankwithdrawal",
            name="act",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="withdrawal",
                to="kiin.rankact",
            ),
        ),
        migrations.AddField(
            model_name="rankwithdrawal",
            name="award",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="withdrawal",
                to="kiin.award",
            ),
        ),
        migrations.AddField(
            model_name="rankwithdrawal",
            name="revision",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="withdrawals",
                to="kiin.rankrevision",
            ),
        ),
        migrations.AddField(
            model_name="ratingstart",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rating_starts",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="readings",
            constraint=models.UniqueConstraint(fields=("host", "pid"), name="one_set_of_readings"),
        ),
        migrations.AddField(
            model_name="received",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="record",
            name="source",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="card", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="record",
            name="uploader",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="attachment",
            name="record",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="attachment", to="kiin.record"
            ),
        ),
        migrations.AddField(
            model_name="remark",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="remark",
            name="record",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="remarks", to="kiin.record"
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="written_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="request",
            name="entered_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="request",
            name="entrance",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="requests", to="kiin.entrance"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="black",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="game",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="result", to="kiin.game"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="white",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="attachment",
            name="result",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attachment",
                to="kiin.result",
            ),
        ),
        migrations.AddField(
            model_name="resultcorrection",
            name="black",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="resultcorrection",
            name="result",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="corrections",
                to="kiin.officialresult",
            ),
        ),
        migrations.AddField(
            model_name="resultcorrection",
            name="revision",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.rankrevision"
            ),
        ),
        migrations.AddField(
            model_name="resultcorrection",
            name="white",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="officer",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="results",
                to="kiin.revision",
            ),
        ),
        migrations.AddField(
            model_name="ratingstart",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="starts",
                to="kiin.revision",
            ),
        ),
        migrations.AddField(
            model_name="rolegrant",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="grants",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="secondfactor",
            name="member",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="sighting",
            name="record",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="sightings", to="kiin.record"
            ),
        ),
        migrations.AddConstraint(
            model_name="storededition",
            constraint=models.UniqueConstraint(fields=("book", "number"), name="one_edition_of_a_number"),
        ),
        migrations.AddField(
            model_name="tenure",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="ledgerline",
            name="term",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="ledger", to="kiin.term"
            ),
        ),
        migrations.AddField(
            model_name="entrance",
            name="term",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="entrances",
                to="kiin.term",
            ),
        ),
        migrations.AddField(
            model_name="decision",
            name="term",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="decisions",
                to="kiin.term",
            ),
        ),
        migrations.AddField(
            model_name="countedresult",
            name="term",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="counted_results", to="kiin.term"
            ),
        ),
        migrations.AddField(
            model_name="titlechange",
            name="after",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="titlechange",
            name="before",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="titlechange",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="title_changes", to="kiin.event"
            ),
        ),
        migrations.AddField(
            model_name="titlechange",
            name="revision",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="kiin.rankrevision"
            ),
        ),
        migrations.AddConstraint(
            model_name="trouble",
            constraint=models.UniqueConstraint(fields=("concern", "host"), name="one_trouble_of_a_kind"),
        ),
        migrations.AddIndex(
            model_name="uploadpiece",
            index=models.Index(fields=["member", "purpose"], name="kiin_upload_member_e65974_idx"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["rating", "member"], name="kiin_standi_rating_7b2e72_idx"),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(fields=("member", "blocked"), name="one_block_of_a_member"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("series", "number"), name="one_event_of_a_number"),
        ),
        migrations.AddConstraint(
            model_name="evententry",
            constraint=models.UniqueConstraint(fields=("event", "member"), name="one_entry_in_an_event"),
        ),
        migrations.AddField(
            model_name="fixture",
            name="black",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.entrance",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="term",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="fixtures", to="kiin.term"
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="white",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="kiin.entrance",
            ),
        ),
        migrations.AddField(
            model_name="attachment",
            name="fixture",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attachment",
                to="kiin.fixture",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["phase"], name="kiin_game_phase_a00395_idx"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["black", "phase"], name="kiin_game_black_i_1f4363_idx"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["white", "phase"], name="kiin_game_white_i_014810_idx"),
        ),
        migrations.AddConstraint(
            model_name="conditional",
            constraint=models.UniqueConstraint(fields=("game", "member"), name="one_set_of_lines"),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(fields=["member", "game"], name="kiin_letter_member__7190ef_idx"),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(fields=["delivery", "is_bulk"], name="kiin_letter_deliver_b588c2_idx"),
        ),
        migrations.AddConstraint(
            model_name="logentry",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_event_in_each_place"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["member", "is_read"], name="kiin_notice_member__2b4791_idx"),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(fields=("once", "member"), name="one_such_notice"),
        ),
        migrations.AddIndex(
            model_name="award",
            index=models.Index(fields=["member", "rank"], name="kiin_award_member__d68efb_idx"),
        ),
        migrations.AddConstraint(
            model_name="rankwithdrawal",
            constraint=models.CheckConstraint(
                condition=models.Q(("act", None), ("award", None), _connector="XOR"),
                name="one_thing_withdrawn",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(fields=["date", "id", "game", "winner"], name="kiin_record_date_d2a8b5_idx"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(fields=["black_key"], name="kiin_record_black_k_803acc_idx"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(fields=["white_key"], name="kiin_record_white_k_f2702c_idx"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(fields=["event_key"], name="kiin_record_event_k_d95b24_idx"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["day", "number"], name="kiin_result_day_cd4141_idx"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["black", "day", "number"], name="kiin_result_black_i_191573_idx"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["white", "day", "number"], name="kiin_result_white_i_c70133_idx"),
        ),
        migrations.AddConstraint(
            model_name="rolegrant",
            constraint=models.UniqueConstraint(fields=("role", "member"), name="one_grant_of_a_role"),
        ),
        migrations.AddIndex(
            model_name="tenure",
            index=models.Index(
                fields=["-level", "since", "member", "until"], name="kiin_tenure_level_15e3eb_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrance",
            constraint=models.UniqueConstraint(fields=("term", "member"), name="one_entry_in_a_term"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(fields=("black", "white", "leg"), name="one_game_in_a_leg"),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.CheckConstraint(
                condition=models.Q(("result", None), ("fixture", None), _connector="XOR"),
                name="attached_to_one_thing",
            ),
        ),
    ]
