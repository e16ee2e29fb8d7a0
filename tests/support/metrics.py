"""Reading /metrics as Prometheus would."""

import httpx
from prometheus_client.parser import text_string_to_metric_families

TOKEN = "made-up-token-for-metrics"


def scrape(url, token=TOKEN):
    return httpx.get(
        f"{url}/metrics", headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=60
    )


def samples(url, name):
    families = text_string_to_metric_families(scrape(url).raise_for_status().text)
    return [sample for family in families for sample in family.samples if sample.name == name]
