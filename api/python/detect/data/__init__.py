"""OpenCV's cascade files, as in `cv2.data`: `haarcascades + "haarcascade_eye.xml"` is the path of one.

The LBP cascades are in the same folder.
"""

import os

haarcascades: str = os.path.join(os.path.dirname(__file__), "")
