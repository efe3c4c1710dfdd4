import pytest
from playwright.async_api import expect

from harness.deals import winning_line
from harness.visitor import PHONE
from tests.support.games import begin, finish, line_to, start_race


@pytest.mark.slow
async def test_the_ghost_on_offer_is_the_best_run_that_a_person_made(visit, server, connect, clock):
    ann, bo = await connect(server, name="Ann"), await connect(server, name="Bo")
    source = await start_race(clock, ann, bots=["expert"], hints=True)
    await ann.ask("hinted", "hint")
    await ann.play(*line_to(2))
    assert (await finish(ann))["standings"][0]["bot"]
    await bo.enter("ghost", code=source)
    await begin(clock, bo)
    assert (await finish(bo))["standings"][0]["ghost"]

    reader = await visit(server, f"/replay/{source}")
    await reader.link("Race Ann’s ghost").click()
    await reader.sees("This run was made with hints.")
    await reader.page.goto(f"/replay/{bo.code}")
    await reader.link("Race the winner’s ghost").click()
    await expect(reader.heading("Beat Ann’s run")).to_be_visible()
    await reader.sees("Fell short")

    await reader.link("Race the ghost").click()
    await reader.sees("Same deal for everyone")
    await reader.page.go_back()
    await reader.sees("Not finished")


@pytest.mark.slow
async def test_the_analysis_shows_the_run_that_was_asked_for_and_waits_there(
    visit, servers, connect, clock
):
    server = await servers()
    players = [await connect(server, name=name) for name in ("Ann", "Ann", "Bo", "Cy")]
    code = await start_race(clock, *players)
    await players[1].play(*["d"] * 23)
    await clock.advance(600_000 // 4)
    await players[0].play(*winning_line("tripeaks")[:8])
    await finish(*players)

    reader = await visit(server, f"/replay/{code}", PHONE)
    page, namesake = reader.page, f"Ann #{players[1].id[:4]}"
    whose = page.get_by_label("Whose run")
    await whose.evaluate(
        """async (menu) => {
            for (const index of [2, 3, 1, 0]) {
                menu.selectedIndex = index;
                menu.dispatchEvent(new Event("change"));
                await new Promise((next) => setTimeout(next));
            }
        }"""
    )
    await whose.select_option(label=namesake)
    move = page.get_by_label("The deal").get_by_role("button", name="move").first
    await move.wait_for()
    await expect(page.get_by_label("Analysis").get_by_role("alert")).to_have_count(0)

    await reader.button("Play").click()
    await move.click()
    await expect(page.locator(".table")).to_have_attribute("aria-label", f"{namesake}’s cards")
    await expect(reader.button("Play")).to_be_visible()

    await reader.button("Winning line from the start").click()
    await page.keyboard.press("ArrowRight")
    await reader.sees("Move 1 of")
    await page.keyboard.press("Space")
    await reader.sees("Move 2 of")
