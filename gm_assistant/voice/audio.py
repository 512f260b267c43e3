"""Sound as the recogniser takes it: mono, 16 kHz, from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000

Audio = NDArray[np.float32]
