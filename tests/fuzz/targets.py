"""Every parser that we wrote. To add one, write its check in `checks/` and give it a row here."""

from table.protocol.codec import REQUESTS, encode
from table.protocol.host_commands import SETTABLE_OPTIONS
from tests.fuzz import seeds
from tests.fuzz.checks import files, hands, streams, typed
from tests.fuzz.target import Target
from tests.support import sites
from tests.support.night import HOST
from tui.guests.ssh.relay.frames import Frame, Kind
from tui.words.commands import HOST_VERBS

_CARDS = "A K Q J T 10 s h d c ♠ ♥ ♦ ♣ As Kd 2c ?? [ ]"
_CHIPS = "k m bb x × $ € , . ' _ − chips 1,000 1.000"
_TOML = '''" ' """ \'\'\' [ ] [[ ]] { } = # \\ \\u001b \\u0000 true True inf 0x1f 07:30:00 2027-01-31'''
_JSON = 'null true false [] {} [[ "" \\ud800 \\u001b \\u0000 NaN Infinity 1.5'
_OPTIONS = f"""{" ".join(SETTABLE_OPTIONS)} game format seats min_buy_in max_buy_in clock time_bank bots
    code rules betting rotation small_blind big_blind ante big_blind_ante entry starting_stack level_seconds
    levels payouts break_every break_seconds late_levels rebuys rebuy_levels add_on entrants start_at speed
    length min_bet max_bet decks surrender blackjack_pays holdem omaha plo blackjack fixed-limit pot-limit
    tournament turbo on off none ~"""

_SITE_TEXT = (
    "SECOND THIRD Omaha Limit Cap straddle missed mucks shows Pays Receives cashed all-in cancelled €"
)

TARGETS = {
    "phh": Target(hands.histories, seeds.PHH, f"{_TOML} {_CARDS} NO FO PT f cc cbr sm _dead_blind", 250_000),
    "site-text": Target(
        hands.histories, [hand.encode() for hand in sites.HANDS], f"{_CARDS} {_SITE_TEXT}", 250_000
    ),
    "cards": Target(hands.cards, ["AsTd", "A♠, 10d", "????"], _CARDS),
    "holdings": Target(hands.holdings, ["AKs", "QQ", "A♠ Kh", "10"], f"{_CARDS} o"),
    "ranges": Target(
        hands.ranges,
        ["QQ+,AKs,A5s-A2s,KQo:0.5", "15%", "[As Kd], T9s-54s:25%"],
        f"{_CARDS} o random any –",
        25_000,
    ),
    "stories": Target(
        hands.story,
        [
            "AsKs|raise 3bb, call, flop Kh 7c 2d, check, bet half pot",
            "AsKs2c3c|limp; raise to 2x",
            "2c2d|shove",
        ],
        f"{_CARDS} {_CHIPS} fold open jam all-in turn river board 50% 2/3 of the",
        6000,
    ),
    "amounts": Target(typed.amounts, ["1,000", "$1.5k", "2.5bb", "3x", "-50", "1,00,000 chips"], _CHIPS),
    "blinds": Target(typed.blinds, ["5/10", "$1-$2", "500/1k"], f"{_CHIPS} –"),
    "lengths": Target(
        typed.lengths,
        ["90", "1h30", "about two hours", "1:30", "1,5 h 45s"],
        "half an hour and a min secs or so ~",
    ),
    "starts": Target(
        typed.starts,
        ["20:00", "8 p.m.", "2027-12-31 20:00:30", "in 10 minutes", "tomorrow at 9am"],
        "today + t h",
    ),
    "dates": Target(typed.dates, ["2026-12-25 to today", "2026/1 to 2027", "yesterday"], ". 8999 02 29"),
    "names": Target(
        typed.names, ["Ann", "Zoë  O'Neil", "Аnn", "山田"], "you house \u3164 \u202e \ufe0f ﷺ ᄀ ᅡ ¨"
    ),
    "commands": Target(
        typed.commands,
        [
            *(
                "pause",
                "blinds 10/20",
                "ante bb 1bb",
                "bomb-pot 2 boards",
                "clock 20",
                "add time 90s",
                "kick Ann",
            ),
            *(
                "bot add tag",
                "stack Ann +50 from Bo because a slip",
                "set straddle on",
                "broadcast_delay=120s",
            ),
            *("set bomb_pot_ante 2bb", "night start Friday", "night end now"),
        ],
        f"{' '.join((*HOST_VERBS, *SETTABLE_OPTIONS))} {_CHIPS} off name to :",
    ),
    "options": Target(
        typed.options,
        [
            'seats=6\nblinds=1/2\nmax_buy_in=200bb\nbots=tag*2,lag\nrotation=["holdem", "plo"]',
            "format=sit-and-go\nlevels=10/20, 20/40/5\npayouts=70/30\nrebuys=1\nadd_on=1k\nbreak_every=1",
            "format=tournament\nentrants=30\nlength=2h\nstart_at=8pm\nstarting_stack=5k",
            "rules=h17\ndecks=2\nmin_bet=20",
        ],
        f"{_OPTIONS} {_CHIPS} {_TOML}",
    ),
    "card-words": Target(
        typed.card_words,
        ["ah kh vs qq+, ak --board Ks 7d 2c", "--dead=2c 3c [As Ks] random"],
        f"{_CARDS} --board --dead",
        2000,
    ),
    "blackjack-hands": Target(typed.blackjack_hands, ["T6 vs 10", "soft 17 A", "A♠,7d 11"], f"{_CARDS} hard"),
    "prizes": Target(typed.prizes, ["50,30,20", "1,500/900/600", "70% 30%"], _CHIPS),
    "solver": Target(
        typed.solver,
        ["Ks7d2c9h 22+,AT+ 15%|100|1k|33, 75%, all in|none", "Ks 7d 2c Ah Kh vs QQ|65|975|50|100,all-in"],
        f"{_CARDS} {_CHIPS}",
        25_000,
    ),
    "addresses": Target(
        typed.addresses, ["myhost:2222", "ssh://ann@[::1]:22/", "bücher.example"], "% xn-- 。 ? #"
    ),
    "invites": Target(
        typed.invites,
        ["ab2c.de3f", "https://cards.example/#AB2C DE3F", f"SHA256:{'Ab+/' * 10}xyz="],
        "rejoin",
    ),
    "ports": Target(typed.ports, ["2222", "0.0.0.0:8080", "[::1]:0", "localhost:22"], "% - .."),
    "links": Target(
        typed.links, ["https://cards.example.com", "http://[::1]:8080/room/"], "@ ? # % %2f xn-- ü .."
    ),
    "guest-requests": Target(
        typed.guest_requests,
        ["ab2c.de3f watch main --cards", "history --format=phh", "rejoin ab2c.de3f"],
        "json",
    ),
    "config": Target(files.config, seeds.CONFIGS, f"{_OPTIONS} {_TOML}"),
    "programs": Target(
        files.programs, [b"command = \"./player -x 'a b'\"", b'command = ["java", "Bot"]'], _TOML
    ),
    "scripts": Target(files.scripts, [seeds.SCRIPT], f"{_TOML} ( ) ~= === != and or in extra holecard"),
    "public-keys": Target(
        files.public_keys,
        [seeds.PUBLIC_KEYS],
        "ssh-rsa ecdsa-sha2-nistp256 -----BEGIN ---- PUBLIC KEY----- from=",
    ),
    "preferences": Target(
        files.preferences, [b'{"name": "Ann", "theme": "light", "bell": false, "card_ms": 500}'], _JSON
    ),
    "scores": Target(
        files.scores,
        [b'{"basic": {"days": {"2027-01-30": [3, 4]}, "missed": {"a": [1, "2027-02-01"]}}}'],
        _JSON,
    ),
    "checkpoints": Target(files.checkpoints, [seeds.CHECKPOINT], _JSON),
    "openings": Target(files.openings, [seeds.OPENING], _JSON),
    "counting-keys": Target(files.counting_keys, ["first/0/AsKd2c", "run/-3/5h", "true/12/5"], _CARDS),
    "acpc": Target(streams.acpc, [b"f", b"c", b"r250", b"B20000\r\n"], "k"),
    "answers": Target(
        streams.answers,
        [b'{"kind": "raise", "amount": 30, "note": "hm"}', b'{"fault": "x", "is_fatal": true}'],
        _JSON,
    ),
    "web-socket": Target(
        streams.web_socket,
        [b'["stdin", "c"]', b'["resize", {"width": 80, "height": 24}]', b'["ping", "1"]'],
        _JSON,
        32_768,
    ),
    "frames": Target(
        streams.frames, [bytes(Frame(Kind.INVITE, 1, b"")) + bytes(Frame(Kind.FOLLOW, 2, b"main"))]
    ),
    "keyboard": Target(
        streams.keyboard,
        [
            *("cé\r".encode(), b"\x1b[A\x1bOP\x1b[99;5u\x1b[97;1;97u", b"\x1b[<0;10;5M\x1b[M !!\x1b[I"),
            *(b"\x1b[200~a paste\x1b[201~", b"\x1b\xff\xff[B\x1bx", b"\x1bP1$r48:2:1:2:3m\x1b\\"),
            b"\x1b[?2026;1$y\x1b[48;24;80;480;640t\x1b[5;7R",
        ],
        "\x1b[ \x1b] \x07 55296 57441 1114112",
        8192,
    ),
    "codec": Target(
        streams.codec,
        [
            encode(
                {
                    "op": "act",
                    "v": 1,
                    "token": HOST,
                    "table": "main",
                    "turn": 1,
                    "action": "bet",
                    "amount": 30,
                }
            ),
            encode({"op": "command", "host": HOST, "id": "1", "table": "a", "command": {"kind": "pause"}}),
            encode({"op": "open", "host": HOST, "table": "a", "options": {"seats": 6, "bots": ["tag"]}}),
            encode({"op": "hands", "which": {"player": "Ann", "showdown": True}}),
        ],
        " ".join(REQUESTS),
        17_000,
    ),
    "dealer": Target(
        streams.dealer,
        seeds.NIGHTS,
        f"""{" ".join(REQUESTS)} {" ".join(HOST_VERBS).replace("-", "_")} {_OPTIONS} {_JSON} call check all_in
        add_bot merge cohost start_night result paid""",
        17_000,
    ),
}
