from playwright.sync_api import expect


def test_an_answer_opens_on_the_stage(page, axe):
    page.goto("/examples/no-room")
    page.get_by_role("button", name="What if…").click()
    dialog = page.get_by_role("dialog", name="What if…")
    expect(dialog.get_by_role("radio", name="we add nodes")).to_be_checked()

    dialog.get_by_role("button", name="Count").click()

    expect(dialog.get_by_role("status")).to_contain_text("No. The waiting pods need")
    axe(page)
    dialog.get_by_role("button", name="Open on the stage").dblclick()
    expect(page.locator(".caption")).to_contain_text("The waiting pods need")


def test_the_list_of_nodes_shows_no_choice_while_typed_names_overrule_it(page):
    page.goto("/examples/no-room")
    page.get_by_role("button", name="What if…").click()
    page.get_by_text("we lose nodes").click()
    chosen, typed = page.get_by_role("combobox", name="Nodes"), page.get_by_role("textbox", name="Or type names")
    first = chosen.input_value()

    typed.fill("worker-2")
    expect(chosen).to_have_value("")

    chosen.select_option(first)
    expect(typed).to_have_value("")
    expect(chosen).to_have_value(first)
