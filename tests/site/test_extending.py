import re

from tests.helpers import ROOT, build_site, copy_project, small_builds


def test_the_manual_s_records_are_all_that_it_takes(tmp_path):
    copy_project(tmp_path)
    manual = (ROOT / "docs/manual/extending.md").read_text("utf-8")
    for name, record in re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL):
        with (tmp_path / "generator/data" / name).open("a", encoding="utf-8") as data:
            data.write(record)
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", manual, re.DOTALL):
        with (tmp_path / "generator/rules/contests" / name).open("a", encoding="utf-8") as rules:
            rules.write(code)
    for name, code in re.findall(r"```js\n// (\S+)\n(.*?)```", manual, re.DOTALL):
        script = tmp_path / "generator/browser/core/moves" / name
        script.write_text(f"{script.read_text('utf-8').rstrip()[:-2]}{code}}};", "utf-8")
    small = small_builds("ooze|elk|/0-vs-plus1/", "*-gritty-a4.pdf")
    site = build_site(tmp_path / "site", cwd=tmp_path, env=small)
    for address in ("rule-sets/gritty", "body-plans/ooze", "creatures/elk"):
        assert (site / address / "index.html").is_file()
    pairing = (site / "matchups/0-vs-plus1/index.html").read_text("utf-8")
    assert 'id="ooze"' in pairing and 'data-for="gritty"' in pairing
    assert (site / "print/sizeup-cards-gritty-a4.pdf").is_file()
    moves = (site / "rules/contests/index.html").read_text("utf-8")
    assert 'id="arm-wrestling"' in moves and "move=arm-wrestling" in moves
    for script, words in (("moves", "arm_wrestling("), ("search", "arm wrestle")):
        assert words in next(site.glob(f"assets/{script}.*.js")).read_text("utf-8")
