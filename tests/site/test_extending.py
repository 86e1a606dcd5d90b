import re
import subprocess
import sys

from tests.helpers import ROOT, copy_project


def test_the_manual_s_records_are_all_that_it_takes(tmp_path):
    copy_project(tmp_path)
    manual = (ROOT / "docs/manual/extending.md").read_text("utf-8")
    for name, record in re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL):
        with (tmp_path / "generator/data" / name).open("a", encoding="utf-8") as data:
            data.write(record)
    subprocess.run([sys.executable, "-m", "generator", "build"], cwd=tmp_path, check=True)
    site = tmp_path / "site"
    for address in ("rule-sets/gritty", "body-plans/ooze", "creatures/moose"):
        assert (site / address / "index.html").is_file()
    pairing = (site / "matchups/0-vs-plus1/index.html").read_text("utf-8")
    assert 'id="ooze"' in pairing and 'data-for="gritty"' in pairing
    assert (site / "print/sizeup-cards-gritty-a4.pdf").is_file()
