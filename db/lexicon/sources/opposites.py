"""Everyday opposites and counterparts, model-labelled. WordNet pairs few nouns and no small words."""

_PAIRS = """
    above/below absent/present accept/decline accept/refuse acid/base actor/actress add/subtract admit/deny
    adult/child advance/retreat after/before ahead/behind all/none allow/ban allow/forbid always/never
    amateur/pro ancient/modern angel/devil answer/ask answer/question arrive/depart arrive/leave
    ascend/descend ask/reply ask/tell asset/debt attack/defend attic/basement attic/cellar aunt/uncle
    awake/asleep back/forth back/front begin/finish begin/stop beginning/end best/worst big/tiny birth/death
    bitter/sweet blessing/curse blunt/sharp body/soul boil/freeze bold/shy bold/timid boom/bust
    boring/exciting borrow/lend boss/worker bottom/top bow/stern boy/girl boys/girls brave/afraid
    brave/cowardly break/fix bride/groom bright/dim bright/dull brother/sister buck/doe build/destroy bull/cow
    busy/idle buy/sell buyer/seller calm/angry calm/nervous calm/stormy captain/crew cat/dog cat/mouse
    catch/release catch/throw cause/effect ceiling/floor cheap/costly cheap/dear cheap/expensive cheer/boo
    city/country clean/filthy clear/cloudy clever/stupid climb/descend come/leave comedy/tragedy common/rare
    cooked/raw cool/warm cop/robber create/destroy credit/debit crooked/straight cruel/kind cry/laugh dad/mom
    damp/dry danger/safety dark/light daughter/son dawn/dusk dawn/sunset day/night dead/alive deep/shallow
    doctor/patient dress/strip duke/duchess early/late earn/spend earth/sky east/west easy/hard ebb/flow
    employer/employee enemy/ally enemy/friend enter/exit enter/leave entrance/exit even/odd evening/morning
    ever/never evil/good expert/novice export/import fact/fiction fail/pass failure/success fair/foul
    fake/real fall/rise far/near fast/slow fat/lean fat/skinny fat/thin father/mother feast/famine feast/fast
    fight/flee fill/drain find/lose finish/start fire/hire fire/ice fire/water first/last float/sink
    flood/drought follow/lead foolish/wise for/against fore/aft forget/remember forward/back forward/reverse
    free/captive freeze/melt freeze/thaw fresh/stale friend/foe friend/stranger from/to front/rear frown/smile
    full/hungry gain/loss generous/stingy giant/dwarf give/get give/receive give/take glad/sad go/stop
    god/goddess goodbye/hello grandma/grandpa guest/host guy/gal happy/sad hard/simple harm/help hawk/dove
    he/she head/foot head/toe heads/tails health/sickness heat/chill heaven/earth heaven/hell heavy/light
    height/depth help/hinder help/hurt here/away here/there hero/coward hero/heroine hero/villain hers/his
    hide/seek hide/show hill/dale hill/valley him/her his/her hit/miss hold/drop home/away hope/despair
    hope/fear host/hostess hot/cool huge/tiny humble/proud hurry/dawdle hurt/heal husband/wife ill/well in/out
    income/expense indoors/outdoors inner/outer inside/outside join/part join/split joy/grief joy/sorrow
    junior/senior keep/discard keep/lose kill/cure kind/mean king/queen lad/lass lady/gentleman lady/lord
    land/sea landlord/tenant large/tiny laugh/weep lawyer/client lazy/active leader/follower left/right
    lend/owe life/death lift/drop like/loathe live/die loose/tight loser/winner loss/profit lost/found
    loud/quiet loud/soft love/hate love/war lower/raise ma/pa madam/sir major/minor make/break mama/papa
    many/few marry/divorce master/pupil master/servant master/slave men/women messy/neat mild/harsh mild/spicy
    mind/body mind/matter minus/plus modern/antique mommy/daddy monk/nun moon/sun more/fewer more/less
    most/least nasty/nice native/alien native/foreigner nature/nurture nay/yea near/distant neat/sloppy
    nephew/niece new/old nice/mean noise/silence noon/midnight north/south nothing/everything noun/verb
    now/then odd/normal off/on offense/defense often/seldom one/many open/shut opening/closing order/chaos
    over/below over/under owner/renter pain/pleasure parent/child part/whole past/future past/present pay/earn
    peak/valley pitcher/batter pitcher/catcher plain/fancy plaintiff/defendant plant/harvest play/work
    poetry/prose polite/rude port/starboard praise/blame predator/prey pretty/ugly pride/shame prince/pauper
    prince/princess pro/con problem/solution punish/reward push/pull quick/slow rain/shine raise/raze ram/ewe
    read/write real/phony receive/send reward/penalty rich/poor right/wrong rise/set rise/sink rookie/veteran
    rooster/hen rule/exception rural/urban safe/risky saint/sinner salt/pepper sane/mad save/spend sharp/flat
    shiny/dull shout/whisper show/conceal shrink/grow sick/well single/married sink/swim sit/stand sleep/wake
    smart/dumb smooth/bumpy sober/drunk solid/liquid some/none sooner/later sour/sweet source/mouth sow/reap
    speak/listen speaker/listener spring/fall stallion/mare start/end start/stop stay/leave stretch/shrink
    strong/frail student/teacher summer/winter sunny/cloudy sunrise/sunset supply/demand takeoff/landing
    talk/listen tall/short tame/wild teach/learn teacher/pupil tender/tough that/this theory/practice
    thick/slim tidy/messy tie/loosen top/base town/country trick/treat true/untrue truth/fiction truth/lie
    up/down uphill/downhill upper/lower upstairs/downstairs uptown/downtown us/them vice/virtue victory/defeat
    vowel/consonant waiter/waitress walk/run wane/wax war/peace wealth/poverty wet/arid wide/slim
    widow/widower win/lose witch/wizard with/without word/deed work/leisure work/rest writer/reader yes/no
    yesterday/tomorrow yin/yang young/elderly zenith/nadir
"""

OPPOSITES = [pair.partition("/")[::2] for pair in _PAIRS.split()]
