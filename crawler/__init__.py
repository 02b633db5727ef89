"""The crawl: from a start page to rows of names.

state     what to crawl, checked before anything is sent, and the running crawl as other processes see it
fetch     requests: their pace, retries and outages, robots.txt and the wiki's API
extract   a page's entries and links, from its bytes
store     the one writer: the queue, the entries, and each name's sets and fame
run       the job that ties these together, and the processes that parse
"""
