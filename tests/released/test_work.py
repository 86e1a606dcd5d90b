from tests.released import differences, probes, recorded


def test_what_1_2_stored_exported_and_linked_opens_whole():
    old, new = recorded("work", "1.2"), probes.script_output("open_work.js")
    del old["export"]["saved"]  # A later release may store the same work in another way.
    assert differences(old["export"], new["stored"]) == []
    assert differences(old["export"], new["imported"]) == []
    assert differences(old["linked"], new["linked"]) == []
