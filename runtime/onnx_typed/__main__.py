"""`python -m onnx_typed` is the `onnx-typed` command."""

import sys

from ._command import main

sys.exit(main())
