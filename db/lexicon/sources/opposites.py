"""Everyday opposites and counterparts, model-labelled. WordNet pairs few nouns and no small words."""

_PAIRS = """
    above/below absent/present add/subtract adult/child after/before all/none always/never amateur/pro
    ancient/modern angel/devil answer/question answer/ask arrive/depart arrive/leave attack/defend aunt/uncle
    awake/asleep back/front back/forth beginning/end best/worst birth/death bitter/sweet blunt/sharp
    boom/bust boring/exciting borrow/lend bottom/top boy/girl brave/cowardly break/fix bride/groom bright/dim
    bright/dull brother/sister build/destroy buyer/seller calm/stormy catch/throw cause/effect ceiling/floor
    cheap/expensive cheer/boo city/country comedy/tragedy common/rare cool/warm cooked/raw
    create/destroy credit/debit crooked/straight cruel/kind cry/laugh dad/mom danger/safety dark/light
    daughter/son dawn/dusk dead/alive doctor/patient early/late east/west easy/hard ebb/flow
    employer/employee enemy/friend enemy/ally enter/exit entrance/exit even/odd evening/morning evil/good
    expert/novice export/import fact/fiction fail/pass failure/success fake/real fall/rise far/near fat/thin
    father/mother feast/famine find/lose finish/start fire/hire fire/ice float/sink follow/lead foolish/wise
    for/against fore/aft forget/remember freeze/melt freeze/thaw fresh/stale from/to frown/smile gain/loss
    generous/stingy giant/dwarf give/receive give/get glad/sad go/stop goodbye/hello guest/host happy/sad
    harm/help he/she head/foot head/toe heads/tails heaven/hell here/there hero/villain hero/coward hers/his
    hide/seek hide/show him/her hit/miss huge/tiny humble/proud husband/wife in/out inside/outside joy/sorrow
    junior/senior lad/lass lady/lord lady/gentleman land/sea landlord/tenant leader/follower life/death
    loose/tight loser/winner loss/profit lost/found loud/quiet loud/soft lower/raise madam/sir major/minor
    many/few master/servant master/slave messy/neat minus/plus moon/sun most/least nasty/nice nay/yea
    nephew/niece new/old noise/silence noon/midnight nothing/everything now/then off/on offense/defense
    over/under pain/pleasure parent/child part/whole past/future play/work poetry/prose polite/rude
    port/starboard predator/prey pretty/ugly prince/princess pro/con problem/solution punish/reward rain/shine
    receive/send rich/poor rural/urban saint/sinner salt/pepper save/spend shout/whisper shrink/grow
    sick/well sit/stand sleep/wake smart/dumb sober/drunk sour/sweet spring/fall stay/leave student/teacher
    summer/winter sunrise/sunset supply/demand tame/wild teach/learn tender/tough that/this truth/lie us/them
    vice/virtue victory/defeat wane/wax with/without yesterday/tomorrow yin/yang zenith/nadir
"""

OPPOSITES = [pair.partition("/")[::2] for pair in _PAIRS.split()]
