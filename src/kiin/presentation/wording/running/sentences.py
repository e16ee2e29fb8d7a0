"""Warnings to officers, and what the start-up checks find."""

from kiin.presentation.language import phrase

SENTENCES = {
    "trouble_sending": phrase(
        "The club's mail cannot be sent. Letters are kept and tried again for about five days. Ask whoever "
        "runs the server to run “kiin mail check”, which names the setting at fault. ({problem})"
    ),
    "trouble_fetching": phrase(
        "The club's mailbox cannot be read. Moves in it will count from when they arrived. Ask whoever "
        "runs the server to run “kiin mail check”, which names the setting at fault. ({problem})"
    ),
    "mail_unfetched": phrase(
        "One message in the club's mailbox could not be fetched, and is left unread. It may hold a move, so "
        "please open the mailbox and read it. ({problem})"
    ),
    "trouble_backup": phrase(
        "The daily backup is failing. Ask whoever runs the server to check that the backups folder, and "
        "any place that it is copied to, has room and can be written. Kiin keeps trying. ({problem})"
    ),
    "trouble_disk": phrase(
        "The server's disk is nearly full. When it is full, no move can be made. Whoever runs the server "
        "should delete files that are not needed, or enlarge the disk. ({problem} left on the machine "
        "named “{host}”)"
    ),
    "past_trouble_sending": phrase(
        "For a time, the club's mail could not be sent. The warning ended on {day}. ({problem})"
    ),
    "past_trouble_fetching": phrase(
        "For a time, the club's mailbox could not be read. The warning ended on {day}. ({problem})"
    ),
    "past_trouble_backup": phrase(
        "For a time, the daily backup failed. The warning ended on {day}. ({problem})"
    ),
    "past_trouble_disk": phrase(
        "For a time, the server's disk was short of room. The warning ended on {day}. ({problem} was left on "
        "the machine named “{host}”)"
    ),
    "bad_log_level": phrase("Set KIIN_LOG_LEVEL to one of {levels}."),
    "bad_rate_limits": phrase("Set KIIN_RATE_LIMITS to on or off."),
    "bad_low_disk": phrase("Set KIIN_LOW_DISK_MB to a number of megabytes, such as 500."),
    "short_metrics_token": phrase(
        "KIIN_METRICS_TOKEN needs at least {least} characters. “openssl rand -hex 24” makes one."
    ),
    "old_sqlite": phrase(
        "This Python has SQLite {found}, and Kiin needs {least} or later. Upgrade the system or Python."
    ),
    "unwritable": phrase(
        "The user {user} cannot write {path}. Name another folder with --data, or give it to that user: "
        "sudo install -d {folder} && sudo chown -R {user} {folder}"
    ),
    "unknown_variable": phrase("{name} is no setting of Kiin's, and is ignored. Did you mean {known}?"),
    "no_tls": phrase(
        "Passwords will cross the network unencrypted. Unless that network is the club's own, put an HTTPS "
        "proxy in front and give its address with --url. See docs/server.md."
    ),
    "way_round_the_proxy": phrase(
        "With --host {host}, anybody can go round the HTTPS proxy. Leave out --host, or name an address "
        "that only the proxy can reach."
    ),
    "limits_are_off": phrase(
        "KIIN_RATE_LIMITS=off lets anybody guess passwords without end. Unset it, except for a load test."
    ),
    "serving_as_root": phrase("Kiin is serving as root. Give it a user of its own, as docs/server.md does."),
    "mail_without_url": phrase(
        "Links in mail will lead to {address}, which members cannot open. Set KIIN_URL to the club's address."
    ),
    "mailbox_without_mail": phrase(
        "The mailbox will be read, but no answer will be sent. Set KIIN_MAIL_URL too."
    ),
    "few_open_files": phrase(
        "Only {most} files may be open, and each connection is one. Raise the limit with LimitNOFILE= in "
        "the systemd unit, or with “ulimit -n”."
    ),
    "clock_is_behind": phrase(
        "This machine's clock says {now}, but the club has data from {latest}. Deadlines go by this clock. "
        "Set it with “timedatectl set-ntp true”, and restart Kiin."
    ),
}
