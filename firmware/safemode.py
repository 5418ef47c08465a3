"""Runs in place of code.py after a fault in CircuitPython itself, such as a hard fault.

Safe mode would leave a child with a dark screen, so restart, unless the fault keeps coming back:
then the box stays in safe mode, where its drive can be repaired over USB, or on cells switches
off. A watchdog reset does not come here (`app/program.py` counts those), and nor does a brownout.
"""

import time

import microcontroller

from speedbox.drivers.config import Config
from speedbox.drivers.power import Power
from speedbox.saved.store import Store, may_restart

if may_restart(Store(microcontroller.nvm)):  # type: ignore[arg-type]
    microcontroller.reset()
power = Power(Config().board)
power.switch_off()
time.sleep(1)  # the pin is let go when this file ends, and the supply takes a moment
