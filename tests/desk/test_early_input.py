"""In Chromium: a control does its job from the moment that it is on the page, while the rest is still loading."""

import pytest
from playwright.sync_api import expect

from examgen.checker.grading.pile import grade_folder
from examgen.files.scans import store_pages
from tests.checker.classes import A, B
from tests.checker.scans import sheet, with_sheets
from tests.desk.grading import GRADING

pytestmark = pytest.mark.needs("chromium")


def at_first_sight(page, selector, action):
    """Runs `action` on `element` before the parser goes on, and so before any deferred script. `taken` is its value."""
    page.add_init_script(f"""
        new MutationObserver((_, observer) => {{
            const element = document.querySelector("{selector}");
            if (!element || sessionStorage.done) return;
            observer.disconnect();
            sessionStorage.done = true;
            window.taken = {action};
        }}).observe(document, {{ childList: true, subtree: true }})""")


def key(name, repeat="false"):
    """Gives whether the page took the key."""
    event = f"{{ key: '{name}', repeat: {repeat}, bubbles: true, cancelable: true }}"
    return f"!element.dispatchEvent(new KeyboardEvent('keydown', {event}))"


@pytest.mark.parametrize("action", ["element.click()", key("f")])
def test_a_mark_is_given_without_leaving_the_screen(page, address, folder, examgen, action):
    (folder / "quiz.yaml").write_text("questions: [{text: Why?, points: 4}]")
    (folder / "class.csv").write_text("id,name\n1,Ann\n2,Bo\n")
    examgen("make", "quiz.yaml", "--roster", "class.csv", "-o", "quiz", "--format", "markdown")
    at_first_sight(page, "#full", action)
    page.goto(f"{address}{GRADING[1:]}/own")
    expect(page.locator("#lines .score")).to_have_text("4 / 4")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#student h1")).to_have_text("2 Bo")


def test_an_enter_that_is_still_held_does_not_confirm_the_next_answer(page, address, folder):
    store_pages(with_sheets(folder / "quiz"), sheet(A, "0! 1! 0! 2!", "?"))
    at_first_sight(page, ".entry [autofocus]", key("Enter", repeat="true"))
    page.goto(f"{address}{GRADING[1:]}/scans/confirm")
    assert page.evaluate("taken")


def test_a_row_of_boxes_that_was_never_in_view_is_not_confirmed(page, address, folder):
    store_pages(quiz := with_sheets(folder / "quiz"), [*sheet(A, "0! 1! 2 _"), *sheet(B, "0! 1! 2 8")])
    page.set_viewport_size({"width": 800, "height": 150})
    at_first_sight(page, "#screenful .runs", "element.closest('form').requestSubmit()")
    page.goto(f"{address}{GRADING[1:]}/scans/confirm")
    page.wait_for_function("() => scrollY > 0", timeout=5000)
    assert [paper.marks[0].verdict for paper in grade_folder(quiz).papers] == ["pending", "pending"]


def test_a_search_narrows_the_list_of_students(page, address, folder):
    store_pages(with_sheets(folder / "quiz"), [*sheet(A, "0! 1! 0! 2!"), *sheet(B, "0! 1! 1! 3!")])
    typing = "Object.assign(document.all.q, { value: 'bo' }).dispatchEvent(new Event('input', { bubbles: true }))"
    at_first_sight(page, "#nobody", typing)
    page.goto(f"{address}{GRADING[1:]}/students")
    expect(page.locator("[data-words]:visible")).to_have_count(1)
