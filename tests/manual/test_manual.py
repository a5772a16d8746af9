import shutil
from urllib.parse import unquote, urlsplit

import pytest

from tests.manual.pages import OTHER_READMES, PAGES, ROOT, Block, anchors_of, blocks_of, links_of, name_of
from tests.manual.reader import Reader

WRONG_BLOCKS = {
    "other output": ("console", {}, "$ echo one\ntwo\n"),
    "a command that fails": ("console", {}, "$ podium simulate absent.yaml\n"),
    "an unknown program": ("console", {}, "$ make run\n"),
    "other output in the terminal": ("console", {"terminal": ""}, "$ cat <<EOF\none\nEOF\ntwo\n"),
    "a step that fails": ("yaml", {}, "steps: [kubectl get pod absent]\n"),
    "a manifest that is refused": ("yaml", {}, "{apiVersion: v1, kind: Pod, metadata: {name: web}}\n"),
    "an exemption without a reason": ("console", {"not-run": ""}, "$ make run\n"),
}


@pytest.fixture
def reader(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return Reader()


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_commands_and_examples_work(page, reader):
    for block in blocks_of(page):
        try:
            reader.follow(block)
        except Exception as error:
            error.add_note(f"In the block at {name_of(page)}:{block.line}")
            raise


@pytest.mark.parametrize(("language", "options", "text"), WRONG_BLOCKS.values(), ids=WRONG_BLOCKS)
def test_a_wrong_block_is_noticed(language, options, text, reader):
    with pytest.raises(AssertionError):
        reader.follow(Block(1, language, options, text))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_that_are_not_run_say_why(page):
    shell_blocks = (block for block in blocks_of(page) if block.language in ("", "sh", "bash", "shell", "powershell"))

    assert [block.line for block in shell_blocks if not block.options.get("not-run")] == []


def leads_somewhere(page, link):
    address = urlsplit(unquote(link))
    if address.scheme:
        return True
    target = (page.parent / address.path).resolve() if address.path else page
    return target.exists() and (not address.fragment or address.fragment in anchors_of(target))


@pytest.mark.parametrize("page", [*PAGES, *OTHER_READMES], ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    assert [link for link in links_of(page) if not leads_somewhere(page, link)] == []
