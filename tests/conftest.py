import os
import signal

import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    phases=(Phase.explicit, Phase.generate, Phase.shrink),  # explaining takes minutes
    deadline=None,
    max_examples=60,
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and so would the commands that tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests share one cache, which is never the user's own."""
    os.environ["RULEPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))
