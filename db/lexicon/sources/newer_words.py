"""Everyday words that WordNet lacks: the informal, and those that spread after 2006."""

from db.lexicon.sources.wordnet import ADJECTIVE, ADVERB, NOUN, VERB

_NOUNS = """
    admin airstrike app audiobook backstory barista baseman biggie bitcoin blockchain bro carb chatbot
    checkbox chemo cosplay crowdfunding cryptocurrency cutie cybersecurity droid earbud ebook emoji
    entrepreneurship fanbase fave fest filmmaking fracking frontman gameplay gamer gif grandkid groundwater
    hashtag hotline improv inbox influencer infographic kart kiddo leaderboard login mage malware manga
    meetup merch midfielder midtown millennial mixtape motherboard multiverse nanoparticle noir offseason
    opioid payout paywall playlist plugin podcast policymaker postseason prequel promo ransomware recon
    rehab remix ringtone roadmap rollout screenshot selfie sensei smartphone smartwatch songwriting
    spreadsheet standout startup stat staycation storytelling synth tagline takeaway taser thingy tiki
    timeframe timeout touchscreen turbo tween username viewership vlog voiceover webinar wiki wildcard
    worldview
"""
_VERBS = """
    binge crowdsource curate livestream multitask photoshop prep remaster remix repost repurpose retweet
    showcase text unfollow unfriend unsubscribe vape
"""
_ADJECTIVES = """
    bestselling complicit cyber foundational gendered girly glam legit mega multidisciplinary nuanced
    offline onboard relatable shirtless situational standalone transformative undead unsustainable
"""
_OTHERS = "congrats dunno gimme gonna gotcha gotta lemme lotta outta seamlessly sorta wanna"

NEWER_WORDS = [
    (word, part)
    for part, words in {NOUN: _NOUNS, VERB: _VERBS, ADJECTIVE: _ADJECTIVES, ADVERB: _OTHERS}.items()
    for word in words.split()
]
