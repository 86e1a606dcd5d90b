"""sizeup serve"""

from argparse import Namespace

from generator.commands.console import say
from generator.readers.values import read_number
from generator.site.serve import serve


def run(options: Namespace) -> int:
    port = read_number(options.port, "The port", range(1, 65536))
    serve(port, options.creatures, options.house_rules, options.notice, say)
    return 0
