from prometheus_client.parser import text_string_to_metric_families


class Metrics:
    """The samples of a /metrics reply, parsed as Prometheus parses them."""

    def __init__(self, text):
        self.samples = [s for f in text_string_to_metric_families(text) for s in f.samples]

    def sum(self, name, **labels):
        matching = (s for s in self.samples if labels.items() <= s.labels.items())
        return sum(sample.value for sample in matching if sample.name == name)
