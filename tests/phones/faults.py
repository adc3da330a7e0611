"""Ways to make one move badly. After each, that move should have been played, once."""

from time import sleep

_WATCH_SOCKETS = """() => {
    window.sockets ??= new Set();
    if (WebSocket.prototype.realSend) return;
    WebSocket.prototype.realSend = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        sockets.add(this);
        const isMove = text.includes('"play"');
        if (isMove && window.fault === "deaf") this.onmessage = null;
        if (!this.isDead && !(isMove && window.fault === "mute")) this.realSend(text);
        if (isMove && window.fault) {
            window.fault = null;
            if (!window.staysOpen) this.close();
        }
    };
}"""


def _arm(phone, fault, stays_open=False):
    phone.page.evaluate(_WATCH_SOCKETS)
    phone.page.evaluate("([fault, staysOpen]) => Object.assign(window, { fault, staysOpen }) && 0", [fault, stays_open])


def _reach(phone, move):
    """Turn to the part of the board that it is in."""
    phone.wait(lambda: phone.sees["moves"], "its choices")
    for region in phone.sees["regions"]:
        if move not in phone.sees["moves"]:
            phone.tap(f'[data-region="{region}"]')


def reloads_first(phone, move):
    phone.page.reload()
    _reach(phone, move)
    phone.play(move)


def reloads_at_once(phone, move):
    phone.play(move)
    phone.page.reload()


def reloads_before_the_move_has_left(phone, move):
    _arm(phone, "mute", stays_open=True)
    phone.play(move)
    phone.page.reload()


def loses_the_move(phone, move):
    _arm(phone, "mute")
    phone.play(move)


def loses_the_answer(phone, move):
    _arm(phone, "deaf")
    phone.play(move)


def sleeps(phone, move):
    """Its socket seems open and is dead, until the page is seen again."""
    _arm(phone, None)
    phone.page.evaluate("() => { WebSocket.prototype.isDead = true; }")
    phone.play(move)
    phone.page.evaluate(
        """() => {
            for (const socket of sockets) socket.onmessage = null;
            delete WebSocket.prototype.isDead;
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )


def taps_twice(phone, move):
    point = phone.tap(f'[data-move="{move}"]')
    if phone.page.locator("[data-action=confirm]").count():
        point = phone.tap("[data-action=confirm]")
    phone.page.touchscreen.tap(*point)


def plays_in_two_tabs(phone, move):
    """The second tab has not heard of the first one's move when it makes the same."""
    tab = phone.second_tab()
    _reach(tab, move)
    _arm(tab, None)
    tab.page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))")
    tab.page.evaluate("() => { for (const socket of sockets) socket.onmessage = null; }")
    phone.play(move)
    tab.play(move)
    tab.page.close()


FAULTS = (
    reloads_first,
    reloads_at_once,
    reloads_before_the_move_has_left,
    loses_the_move,
    loses_the_answer,
    sleeps,
    taps_twice,
    plays_in_two_tabs,
)


def try_fault(app, phones, fault):
    """At the next decision. With None, the app is killed just after a move. Returns False if the game is over."""

    def turn():
        driver = app.sitting.driver
        for seat in driver.to_act:
            phone = phones[seat]
            if phone.is_answered() and (move := phone.pick()) in map(str, driver.options(seat)):
                return driver, seat, move
        return driver.is_over

    def chosen():
        """What has been saved for that seat since, less what the rules or its usual answers make unasked."""
        trial, found = driver.copy(), []
        for made in app.sitting.driver.moves[len(driver.moves) :]:
            is_unasked = trial.forced_move(made.seat) or trial.decision.usual(trial.state, made.seat)
            found += [made.notation] * (made.seat == seat and not (found and (is_unasked or made.notation == "end")))
            trial.play(made.seat, made.notation)
        return found

    if (found := phones[0].wait(turn, "a turn")) is True:
        return False
    driver, seat, move = found
    if fault:
        fault(phones[seat], move)
    else:
        phones[seat].play(move)
        sleep(phones[seat].chance.below(30) / 1000)
        app.kill()
        if app.folder.latest() is None:
            return False
        phones[seat].wait(lambda: phones[seat].sees["offline"], "the pill")
        app.resume()
    name = getattr(fault, "__name__", "a kill")
    phones[seat].wait(lambda: phones[seat].is_answered() and chosen(), f"“{move}” after {name}")
    for phone in phones:
        phone.wait(lambda phone=phone: phone.sees["state"] != "loading" and not phone.sees["offline"], "the laptop")
    assert chosen() == [move], name
    return True
