"""The crawl: from a start page to rows of names.

settings, addresses, scope   what to crawl, checked before anything is sent
job, pages, lookout          the whole run; its first stage; and what that should tell the operator
pace, client, site           requests: their timing, one exchange, and retries and outages
robots, redirects            where a request may go
visit, readers, reading      one page, from its title to its rows; `extract` parses it in another process
database, frontier, entries, things   the one writer: the queue, entries, and what follows for each name
api, articles, fame          the fame stage
control, progress, status    the running crawl as other processes see it; these import no network code
"""
