"""The order in which each family's rules are told.

A section is a list of paragraphs, and a paragraph names its parameters in order. A name with
“@” takes only some answers: see `arranging.slot_of`. A name in brackets is no parameter, but a
place for what `common_rules` says. A parameter that is not listed follows its own section.
"""

HEADINGS = {
    "pack": "Players and cards",
    "deal": "The deal",
    "bidding": "Before the play",
    "hands": "The hands",
    "play": "The play",
    "scoring": "Scoring",
    "match": "Ending the match",
    "mistakes": "Mistakes",
    "customs": "At the table",
}

Outline = dict[str, list[str]]

_PLAYERS = """players dealer-sits-out partnerships choosing-partners partner-draw-undecided
    partners-sit spare-players (bank)"""
_PACK = "pack pack-copies removed-ranks removed-cards"
_STAKES = "played-for senes-to-pataca greater-counter starting-chips"
_DEALER = "first-dealer cut-for-deal next-dealer"
_DEAL = "cut hand-size deal-direction deal-packet"
_END: Outline = {
    "match": [
        """out-of-chips match-end match-rounds (rounds) match-games game-ends-at target-score
        target-reached counting-out target-tie lurch-score lurch-games elimination-score
        all-eliminated deal-limit last-pot (best-score)""",
        "rubber-games game-values rubber-bonus game-stake margin-stake",
    ],
    "mistakes": ["miscount revoke renounce-prevented"],
    "customs": ["local-names trump-lead-name table-talk"],
}

_TRICKS: Outline = {
    "pack": [
        f"(trick) trick-play@usual what-counts {_PLAYERS}",
        f"{_PACK} top-ranks lower-ranks plain-red-ace",
        "top-trumps@upper manille top-trumps red-trump-ace chief-trumps matadors local-names@trump",
        "card-points extra-card-points",
        _STAKES,
    ],
    "deal": [
        f"{_DEALER} stake eldest-fee payments@dealing",
        f"{_DEAL} dealt-face-up",
        "trump-card trump-suit turned-card turned-trump robbing-ranks",
    ],
    "bidding": [
        """auction first-turn play-direction@bidding pass-fee late-pass-pays
        trump-card@bidding trumps-named trump-suit@bidding hombre-contracts solo-contract
        contracts""",
        """request-needs standing-overcalls request-overcall suit-order bid-held request-again
        late-acceptance bids-may-add-up all-pass forcing-cards all-pass-trumps""",
        """fresh-pot-binds dropping-out spare-hand fresh-pot-spare-hand fresh-pot-trumps
        last-must-defend playing-for-the-pot declining-fee all-tricks-call""",
        "turned-trump@bidding called-ranks called-trump called-own going-alone",
        "proposal begging-points run-cards run-discarded run-thrown-in",
        """exchange widow-shown exchange-order exchange-size must-take-in exchange-fee
        exchange-seen draw-from stock-out cards-passed passed-to""",
        "declarations@before-play payments@before-play",
    ],
    "play": [
        "lead opening-card play-direction trick-play trump-lead unbroken-suit breaking-cards",
        """follow-suit matador-privilege matador-forced-by must-cover cover-target
        partner-exempts-cover must-trump overtrump partner-exempts-trump (no-trump)
        first-trick-points off-suit-card face-down-card-shown""",
        "trick-winner next-lead",
        """drawing duties-while-drawing swapping-ranks stock-closing closing-before-draw
        marriage-points trump-marriage-points""",
        "gano gano-binds vole-declared",
        "kiler-tricks kot-asked-of kot-asked-when kiler kot kot-after-lost-trick kot-balik",
    ],
    "scoring": [
        "counting trick-bonus bonus-tricks last-trick-points leftover-points",
        """solo-contract@scoring deal-won-by winning-number going-out-points four-tricks-win sri
        deal-score settlement score-aim win-score kot-score tied-deal ties payments""",
        "declarations",
        """standing-premium standing-takes-pot matador-count matador-fee matadors-paid
        vole-payment sweep-takes-pot sweep-and-premium vole-failed""",
        "hombre-loses hombre-forfeit hombre-forfeit-multiple codille codille-tie",
        "pot-unwon odd-chips",
    ],
    **_END,
}

_MELDS: Outline = {
    "pack": [_PLAYERS, f"{_PACK} {_STAKES}"],
    "deal": [f"{_DEALER} stake", f"{_DEAL} discard-starter"],
    "hands": [
        """meld-groups suitless-cards largest-set set-suits shortest-run ace-in-runs courts-in-runs
        runs-close-up""",
        "winning-hands identical-sets winning-shapes",
        "trio-run-suits trio-run-ranks ace-to-seven",
    ],
    "play": [
        "first-turn play-direction draw-and-discard draw-from taking-discards",
        """opening-groups opening-time exposing-sets laying-limit adding-to-groups wild-in-runs
        borrowing forcing""",
        """going-out winning-discard waiting-call local-names@waiting-call closed-win
        dealt-complete showdown-limit laying-off""",
        "stock-out turn-limit unwon-deal",
    ],
    "scoring": [
        "deal-value loose-cards card-points marked-cards",
        "score-cards score-cards-for score-card-counts score-card-improves voiding-ranks",
        "win-points",
        """showdown-count showdown-tie undercut-times undercut-penalty loser-points point-stake
        run-of-seven-double closed-win-double void-stake""",
    ],
    **_END,
}

_BANKING: Outline = {
    "pack": [_PLAYERS, f"{_PACK} {_STAKES}"],
    "deal": [
        f"{_DEALER} bank-opening bank-limit bank-bid-limit bank-grace bank-retirement",
        """stake-choice stake stakes-placed two-stakes stake-order single-stake stake-limit
        going-bank dealer-doubles""",
        f"{_DEAL} players-hands hands-concealed cards-face-up shuffles",
    ],
    "hands": [
        "pip-count court-pips rank-pips ace-pips ace-values several-aces ace-as-zero",
        """pip-target mati masok-mata card-limit@hands masok-daun winning-total hand-ranking
        thirty-is-out terus""",
        "named-hands named-keels",
    ],
    "play": [
        """players-natural three-threes first-turn play-direction (turn) hand-drawing
        draws-per-turn draw-from card-limit lowest-stand named-hands@standing draw-at-target
        drawing-duties""",
        "mati-hand local-names@over-target masok-declared splitting stock-out",
        "showdown showing-penalty early-showing",
    ],
    "scoring": [
        "settlement player-wins ekor-lost single-stake-settled pool-winnings side-payments",
        """tie-breaks ties local-names@stand-off equal-masok tied-stakes-remain both-out
        unwon-stakes""",
    ],
    **_END,
}

_VYING: Outline = {
    "pack": [_PLAYERS, f"{_PACK} top-ranks lower-ranks wild-cards", f"{_STAKES} bets-limited-by"],
    "deal": [
        f"{_DEALER} ruined-player-deals contest-stake blind blind-size straddles",
        f"{_DEAL} dealt-face-up turned-card",
        "passemo all-pass passemo-cards",
        "last-of-stock table-agreement",
        "exchange-before-betting cards-held-back",
    ],
    "hands": [
        "contest-order unbet-contests favoured-cards combinations",
        "wild-hands wild-cards-ranked piccolo-third-card piccolo-no-pair",
        "punto card-points suit-cards-counted punto-limit punto-over-limit",
        "ties",
    ],
    "play": [
        """(betting) first-turn play-direction contest-claim contest-answer piccolo-bluff
        contest-unclaimed""",
        "vada declined-wager wager-hands",
        "baratto baratto-offered baratto-kept",
        "stake-limit piccolo-shown",
        """opening-pass blind-may-raise most-raises passing-the-word word-begins-with
        word-passed-to exchange-between-bets most-exchanged""",
        "unopened-pool unopened-fee dealer-may-compel compulsion-fee",
        "resto resto-offered vada-raised rest-answered rest-cancels-wager",
        "pip-target total-draws total-draw-fee total-over-target",
        "old-hands stock-out",
    ],
    "scoring": [
        "unmet-takes-pool unmet-fee unmet-fee-from premium-uncalled",
        "unopposed-claim challenger-gains resto-stake points-from",
    ],
    **_END,
}

_FISHING: Outline = {
    "pack": [_PLAYERS, f"{_PACK} {_STAKES}"],
    "deal": [_DEALER, f"{_DEAL} table-cards"],
    "play": [
        "first-turn play-direction stock-card-played",
        """capture-by capture-total cards-to-match suitless-rank capture-values
        second-capture-values capture-limit (taken) must-capture (untaken) local-names@trail""",
        """building raising-builds double-builds several-builds building-for-partner
        builder-may-trail""",
        "hand-refill short-round (no-stock) last-cards",
    ],
    "scoring": [
        "(counting) (copies) capture-points",
        "last-card-sweeps majority-tie deal-score (paying) (paid-apart)",
    ],
    **_END,
}

OUTLINES = {
    "tricks": _TRICKS,
    "melds": _MELDS,
    "banking": _BANKING,
    "vying": _VYING,
    "fishing": _FISHING,
}
