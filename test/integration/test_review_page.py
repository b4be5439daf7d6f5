"""The page of `--review`, in a browser. Its tests are collected as one module, to start each browser once."""

import pytest

pytest.register_assert_rewrite("review_support", "review_photo_tests", "review_storage_tests",
                               "review_video_tests")

from review_support import chromium, chromium_driver, firefox  # noqa: E402, F401
from review_photo_tests import *  # noqa: E402, F401, F403
from review_video_tests import *  # noqa: E402, F401, F403
from review_storage_tests import *  # noqa: E402, F401, F403

pytestmark = pytest.mark.usefixtures("pictures")
