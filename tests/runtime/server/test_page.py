"""The chat page, in headless Chromium."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.bench.served import serve
from tests.runtime.server.clients import wait_until
from tests.runtime.server.scripted import KEY
from tests.vision_models import converted, noise

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")]

PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def opened(browser, server, key=None, **device):
    """The page, which must raise no error and ask nothing of another host."""
    urls, errors = [], []
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.on("request", lambda request: urls.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.url)
        if key:
            expect(page.get_by_label("API key")).to_be_focused()
            say(page, key)
        expect(page.get_by_label("Message")).to_be_focused()
        yield page
    assert not errors and all(url.startswith((server.url, "data:")) for url in urls)


def say(page, text):
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_chat_by_keyboard_streams_folds_its_thoughts_and_remembers(browser, scripted, script):
    with opened(browser, scripted[0], KEY) as page:
        script.say("<think>Let me see.</think>It is **four**, I am sure.", stalls_before=["sure"])
        say(page, "2+2?")
        expect(page.locator(".answer strong")).to_have_text("four")
        expect(page.get_by_text("Let me see.")).to_be_hidden()
        wait_until(lambda: not script.may_step.is_set())
        script.may_step.set()
        expect(page.locator(".speed")).to_contain_text("tokens/s")
        expect(page.locator(".answer")).to_have_text("It is four, I am sure.")
        page.keyboard.press("Shift+Tab"), page.keyboard.press("Enter")
        expect(page.get_by_text("Let me see.")).to_be_visible()
        script.say("Yes.")
        page.get_by_label("Message").focus(), say(page, "Sure?")
        expect(page.locator(".speed").last).to_contain_text("tokens/s")
        expect(page.locator(".answer").last).to_have_text("Yes.")
        assert "2+2?" in script.prompt and "**four**" in script.prompt


def test_a_wrong_key_is_asked_for_again(browser, scripted):
    with browser.new_page() as page:
        page.goto(scripted[0].url)
        expect(page.get_by_label("API key")).to_be_focused()
        say(page, "wröng")
        expect(page.get_by_role("alert")).to_have_text("That key is not accepted.")
        expect(page.get_by_label("Message")).to_be_hidden()


def test_escape_stops_the_reply_on_the_server_too(browser, scripted, script):
    def aborted():
        return scripted[0].metric("pagecast_requests_total", KEY, outcome="aborted")

    with opened(browser, scripted[0], KEY) as page:
        before = aborted()
        script.say("One, two, three, " + "four " * 300, stalls_before=["three"])
        say(page, "Count")
        expect(page.locator(".answer")).to_contain_text("One")
        wait_until(lambda: not script.may_step.is_set())
        page.keyboard.press("Escape")
        expect(page.locator(".speed")).to_contain_text("Stopped")
        script.may_step.set()
        wait_until(lambda: aborted() == before + 1)


def test_markup_stays_text_and_fits_a_phone(browser, scripted, script):
    markup = '<img src=x onerror="document.title=1"> [a](javascript:1) ![b](http://a.invalid/b) ' + "w" * 99
    code = "<script>document.title=2</script>" + " pass" * 20 + "\n"
    with opened(browser, scripted[0], KEY, **PHONE) as page:
        script.say(f"{markup}\n```html\n{code}```")
        page.get_by_label("Message").fill("<b>Hi</b>")
        page.get_by_role("button", name="Send").tap()
        expect(page.locator(".speed")).to_contain_text("tokens/s")
        expect(page.locator(".answer")).to_contain_text(markup)
        assert page.locator("pre").text_content() == code
        assert page.locator("main :is(img, a, b, script)").count() == 0 and page.title() == "pagecast"
        assert page.evaluate("[document.documentElement.scrollWidth, chat.scrollWidth]") == [320, 320]
        expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)


def test_a_refused_message_is_given_back_with_the_reason(browser, scripted):
    with opened(browser, scripted[0], KEY) as page:
        page.get_by_label("Message").fill(text := "far too long " * 3000)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("context")
        expect(page.get_by_label("Message")).to_have_value(text)


def test_each_model_shows_its_quality_and_one_that_sees_takes_an_image(
    browser, artifact, made_once, tmp_path
):
    noise(64, 64).save(tmp_path / "scan.png")
    with (
        serve(artifact(), converted(made_once, "idefics3")[1], "--name=sees") as server,
        opened(browser, server) as page,
    ):
        expect(page.locator("#quality")).to_contain_text("KL 0.00")
        expect(page.get_by_role("button", name="Image")).to_be_hidden()
        page.get_by_label("Model").select_option("sees")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Image").click()
        chooser.value.set_files(tmp_path / "scan.png")
        expect(page.get_by_alt_text("Remove this image")).to_be_visible()
        with page.expect_response("**/chat/completions") as response:
            say(page, "What?")
        sent = response.value.request.post_data_json
        assert response.value.ok and sent["model"] == "sees"
        assert sent["messages"][0]["content"][0]["image_url"]["url"].startswith("data:image/png;base64,")
        expect(page.get_by_alt_text("An attached image")).to_be_visible()
