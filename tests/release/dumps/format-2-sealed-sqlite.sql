BEGIN TRANSACTION;
CREATE TABLE ramet_declarations (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, name, digest)
);
INSERT INTO "ramet_declarations" VALUES('limit','','',5,'');
INSERT INTO "ramet_declarations" VALUES('limit','one at a time','{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}',2,'{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
INSERT INTO "ramet_declarations" VALUES('schedule','','',1,'');
CREATE TABLE ramet_declarers (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    worker BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (kind, name, worker)
);
INSERT INTO "ramet_declarers" VALUES('limit','',1,'');
INSERT INTO "ramet_declarers" VALUES('limit','one at a time',1,'{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
CREATE TABLE ramet_ended_runs (
    key TEXT NOT NULL,
    until_seq BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    carried TEXT NOT NULL,                -- the calls of the children that were still open
    PRIMARY KEY (key, until_seq)
);
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,21);
CREATE TABLE ramet_heartbeats (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,
    activity TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    worker BIGINT,                        -- NULL once the attempt has ended
    overruns INTEGER NOT NULL,
    succeeded INTEGER NOT NULL,
    checkpoint TEXT,
    PRIMARY KEY (key, call)
);
INSERT INTO "ramet_heartbeats" VALUES('1a2bfd3cff00590d213ef0b2e40',2,'export',1.79851465993773293496e+09,1,0,0,'dumpshILMFQu10LIn8oesg4gZ6fnVmpIBqr7EKAW618O41a2bfd3cff00590d213ef0b2e40');
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    codec INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2bfd3cfc203af04d9d0998f1d',1,1,1.79851465927121853833e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpseXIpDgl5KYfY/DfZBBy/pYua9kKOM3CkL4DreuJ+EA1sXMfRvxuZ78HN4xmCoQ==1a2bfd3cfc203af04d9d0998f1d"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfc203af04d9d0998f1d',3,1,1.79851465927862644192e+09,0,'[{"kind":"activity_completed","call":2,"result":"dumpsPtg1oI7POSeVEDmJsxjPhShKfAH3fHGdd9zZizM+VVqPpqdHD6PwU5XbqPMr/Ydr2tCWF/QvoQ==1a2bfd3cfc203af04d9d0998f1d"},{"kind":"activity_scheduled","activity":"call_gateway","arguments":[[],null,null,[]],"retry":{"attempts":1}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfc203af04d9d0998f1d',5,1,1.79851465928112363816e+09,0,'[{"kind":"activity_held","call":4,"failure":"dumpsdoSsFWtrquoAK2/FfCPDXXr/uqXU6aMYrMJrdEV38FWouKCn5MaUs2BZv+1iQA1DIFNFzl1CR1v7L7hCYh3nG2MIelOhpI4nyz+a4PXhb+Tz7loM2Cig9CRUGlBZa3nszB1EETaSOoSqUQWmBc3l5dlrrkv6BsIr3XRHgdSwqMGoDkQL974QhbefaABgP6700M96Wjy0NedXf6ACa/q3TGOoON3bKOd9119kY0JeYOxkfXa4Lo7z7JqNfs+FjOtap1JD0AOY1SfsAecCZ4RstxzWvO/MbuPoCVOprK1bOfrFrwHLmCVUDPLnauQ3IUlxlJIAOk2k1a2bfd3cfc203af04d9d0998f1d"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfd57c7a1c48a52f2faa',1,1,1.79851465928641605375e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumps+yxNnq3j0vkWmvjOtQzePAyYnDLMp2fuzyk/esB55fhOQsUeSd6A0mqR1a2bfd3cfd57c7a1c48a52f2faa"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfd57c7a1c48a52f2faa',3,1,1.79851465928890800471e+09,0,'[{"kind":"activity_completed","call":2,"result":"dumpsnLE5lQNMYKSSjmbgwnsi8ZgVUds0/pCDOZvYxnG5MdXtK/iA2KjXng9xJnEL3yE5tmyB1a2bfd3cfd57c7a1c48a52f2faa"},{"kind":"code_held","failure":"dumpsKaD0z3GUXK7pf0frgRCgV3aSfH2u4PSWMI6XwoLsyGuXP07g8Mw0DgyrcQvnzS+8AuoKDXLhJSh/zPvdfWvnpKEZ+w9RGjDyTX9Cqnz0eVnJLof97OnK+aztMQ7YPPpAWYS6VJZrhMwXCix7ssd6fGhePwRouv2UXSZvultTQa4XtceTkAFuyPLxfWFrC6i+JlFlKkdwFPkphaYmUlKfrzi8FWKCpF88W/IrpX2BtxgFasn+kSEJUg4HPgT5/qln9DUE2wUX24o=1a2bfd3cfd57c7a1c48a52f2faa","step":3}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',1,1,1.79851465929394483561e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumps+H/uKVgHfg4LEktEmCVSqSB1OFCY/sWLf0bCtZqjUR2uaRR2k7EMuy2yew==1a2bfd3cfdd3fc9ad2d06c79957"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',3,1,1798514659.29715,0,'[{"kind":"signal_received","name":"go","payload":"dumps1utb5rdENCToBRRnZ2tYcFoDEiwcNcoogkPVm0+7q5MmyU8ItGe8HQ==1a2bfd3cfdd3fc9ad2d06c79957"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',4,1,1.798514659298845768e+09,0,'[{"kind":"activity_completed","call":2,"result":"dumpsQBeUqwEv1sDhMz1at/imEfrds6wu++P+rnu3my6gG+/EOWtDRFOC4HiABhaPpMQaP4SgjA==1a2bfd3cfdd3fc9ad2d06c79957"},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpstxdnLgEC3jsCZSm5+lWFVJb8xXG170jLSPAxDW88t6CSbtvz5UGAq10eAQOxMuBcJYgnNCjcoA==1a2bfd3cfdd3fc9ad2d06c79957"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',6,1,1.79851465930014324185e+09,0,'[{"kind":"activity_completed","call":5,"result":"dumps5kEBzeSZSprkEdtfho1KclnukZBqORha+DJlED1WGB3Eg8GJSag4bsRz5qeRFo55Oy5qVTwgBA5XTuwSRNcCkg==1a2bfd3cfdd3fc9ad2d06c79957"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',7,1,1.79851465930475735662e+09,0,'[{"kind":"rewound","to":3,"reason":"requested by a client","token":"1a2bfd3cfe77df63bdb512a7fe9","number":1,"commands":1,"step":0,"signals":false},{"kind":"undo_scheduled","call":5,"cause":"dumps3BgOqNMHjA98O7GuZcy2jm6M6V48VxZycDNwixjR1M0OHvWZOztbkQzSPDvTnfFaQYrQSZ8DgwqDkw==1a2bfd3cfdd3fc9ad2d06c79957"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',9,1,1.79851465930806708338e+09,0,'[{"kind":"undo_completed","call":5},{"kind":"unwind_ended","call":7},{"kind":"rewind_ended","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cfdd3fc9ad2d06c79957',12,1,1.79851465930942225456e+09,0,'[{"kind":"calls_pending","pending":false}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3cff00590d213ef0b2e40',1,1,1.79851465931389021876e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpsI8QsQexdvt/X+NtlG9pebTVgoxPkLrLvRQnZcKPE1a2bfd3cff00590d213ef0b2e40"],null,null,[]],"retry":{},"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpsG+YNJ31NfD7SyEVattn4fvMVqY/NlzUlDUQGlchH1a2bfd3cff00590d213ef0b2e40"],null,null,[]],"retry":{},"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d2685f276761d9b8ea08',1,1,1.79851465994973230364e+09,0,'[{"kind":"run_started","old_wait_for":true}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d2685f276761d9b8ea08',2,1,1.79851465996564602854e+09,0,'[{"kind":"signal_received","name":"add","payload":"dumpsmIWEUkJHWbzEwTQwt86sUUCU9rI8nFx1lyBDU5M=1a2bfd3d2685f276761d9b8ea08"},{"kind":"stream_written","name":"totals","payload":"dumpscSTWWEPbtEfKrHun2zZt4xNfC01faPQXcFRjOa0=1a2bfd3d2685f276761d9b8ea08"},{"kind":"memo_set","memo":"{\"stage\":\"asked\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d2685f276761d9b8ea08',5,1,1.79851465997391390797e+09,0,'[{"kind":"request_received","name":"total","payload":"dumpsk0bIT8bXZmxHVnKoLaorOjamz2SUeKnp1VC7p/a9Awg=1a2bfd3d2685f276761d9b8ea08","ticket":"17f2593e223904360c5203bd14bd75f1"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d47d1f2fc4fc60d44a11',1,1,1.79851466047927737237e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumps9/3Mf5WPRDXaRZCkR4n6xHIMNLqbMSCp264POjBA574s/VUgs6CYWlU09clP3cYmlyT7MDvQVReeqMNFnf5+DssjturQ5ZEr2SNaYxgSmST5RK5245wFQVehGQCRDj5/GseHSq4wDDfSjXD0qy6z5xprvjVojzkVt0Ziuwhu0zIuvT0Mz5zRvbOm0ZxbjBC7SBmDRby2nBVrZkZbftwWcm1hb8m9C2ll2Ly3AGFWLrWogvpZQGQmUFaGtlM1RAQ0XSozACR/HvDU1Hd2IE0hzNirDIu9PymG5eIrkwRWxYxAFoCd2f8WtKBmFoJe/C+7kRd/LvvpoD+bcc15sFEASNoSwr4S6RZKy/mAablwEsnALbcEWnRzN3UYinzVRVgnkCDLfF0Rv/BMAQC9INJWWATUX1ynP+nmNWYWgXuESQYBzkLfMWtH/Qqm0G5oAzpb5wDlJjf1PaySCsQWDcRlRHdw/Yk0rQz8tfW3/MkizcoE49a5uGHNyQ7M41CMOPQN3KVqXsXIvenVnDgvoKdP52ZtUVYtLTVOPqQOcM1nTpp6kh/sBd36K3+IKOvNzhmXUjDOjCJlD2mH6xmsUS4BRo5J+O2Cm3l0hRz5ITZD/DohZAmdJYhUVBZNfSM4/xFhMa2u3Su6CJjzKOsMXJWGLdzQOKGk9SvB3W9Y3MMAofS6pEcw40h7q2+9bsQ8ycNUzNE8KgboduDvI4v+oQ3PQXqTmCoKmtuxjwbddUT0/gQDRrtLXbjIocUpYHz5JLl4jAQE3SiMbd/eBQBo841eShwADdhr45tXh4IvUReMgjhcGtnoiAvE2fp0gMdConmO/d+PdQEYPxQe/kZq0PWOepfhxpTaqDEaBnfWaby75TxbNYi4PR0sWYeBFjoGD300GVvNid12FXKl590nnRAVOWvizPKR9MkXo2ym1QOkLb89x+P8M7WW/YHoSQ8cPBVxPOYECnhZx8ua+g==1a2bfd3d47d1f2fc4fc60d44a11"],null,null,[]],"retry":{}},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumpsncs8o9VzuvKDVpu+JJf2V271afqXWe/zvx2vDGBZCuI=1a2bfd3d47d1f2fc4fc60d44a11"],null,null,[]],"retry":{}}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d47d1f2fc4fc60d44a11',4,1,1.79851466048953628536e+09,0,'[{"kind":"activity_completed","call":2,"result":"dumpstt64eMGbmR5ZFUdj22WELZ9C2n3oPo+J454vQoJC4Q==1a2bfd3d47d1f2fc4fc60d44a11"},{"kind":"activity_completed","call":3,"result":"dumpsFyJ15/0cLoxiG3U58bieSgElyzu4WcZgpCTHGuZZWA==1a2bfd3d47d1f2fc4fc60d44a11"}]');
INSERT INTO "ramet_history" VALUES('1a2bfd3d49a56c0801c4c1bebba',1,1,1.79851466050731945037e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"dumpsSaPi6dwNfdo8uKLhHS/HGy/pdXZGsPw+t5iF+TgZ0Ps4gVR2xQ==1a2bfd3d49a56c0801c4c1bebba"},{"kind":"closed","state":"completed"}]');
CREATE TABLE ramet_holds (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,                 -- 0 for the code itself
    seq BIGINT NOT NULL,                  -- the event that began the hold
    id TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    activity TEXT,
    failure TEXT NOT NULL,
    cause TEXT NOT NULL,                 -- holds with one cause are shown as one group
    rewind_to BIGINT,
    answered TEXT,                        -- the token of a retry or a fail that is in the inbox
    PRIMARY KEY (key, call)
);
INSERT INTO "ramet_holds" VALUES('1a2bfd3cfc203af04d9d0998f1d',4,5,'held by activity',1.79851465928112363816e+09,'call_gateway','dumpsCZrk1NW6+rQ4++iMJq58KYg1ibyHReGAAvIeMTq6QX32lTD7txTE4FFba1Q4h1Wsg7azEZvrsnMzevOTDoHLkiFBLBEkEawHp31pFDXZw+QS3hZr7+nCc8jZ8fmr0P5STYicmKkxNeDVIxT+EEqjGgKckVgLeBeix3WacpATDu8WQDFS+oB9V/QXhGOLt/lBEkOatX/bsNa11JUPd14BbrlTVxcdOk0FOA3A0bTnOAMF6ME0n+nEeCQ8pdDkbFtCGDutbKNYjgs2Jnnq+83+MT3hZyc2gOmsAuFPdAaAgTwpkEfU0eKQTalCPOJfDOTj4/Yipy5o1a2bfd3cfc203af04d9d0998f1d','call_gateway: ConnectionError at sealed_flows.py:23',NULL,NULL);
INSERT INTO "ramet_holds" VALUES('1a2bfd3cfd57c7a1c48a52f2faa',0,4,'held by code',1.79851465928890800471e+09,NULL,'dumpsdeOCSi3hkw+QZvevhY7eqVrEm2GT053PSXH8o7IO6yoGvdnbuNAMtcAH9gmn9JSqw3C0swVLRsrzwPgEq+nIqoQaonc0uicG2R1dnN0xfS8N1IQrTqXA6quHSp1xvVdSTnYNZUIDDaJU7lWQe77wELoBW98QI3I9iBTXa/G5aV8DtH2onnWyG0bw/k2HeCFqHz4SsjmDQ49DgxwUvg1mTaCSW3m56gzcXTuMR8D//XOKc6r/QM+ebTEPV+U88i7FhHtbzj3JJGw=1a2bfd3cfd57c7a1c48a52f2faa','held: NameError at sealed_flows.py:31',NULL,NULL);
CREATE TABLE ramet_inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    steers INTEGER NOT NULL,              -- a terminate, suspend or resume: a client may act on it
    binding INTEGER NOT NULL,             -- a client's cancel or terminate: no close may miss it
    parked INTEGER NOT NULL,              -- it waits until a suspension or a block ends
    codec INTEGER NOT NULL DEFAULT 0,
    message TEXT NOT NULL
);
CREATE TABLE ramet_inputs (
    workflow TEXT NOT NULL,
    version BIGINT NOT NULL,
    parameters TEXT NOT NULL,
    PRIMARY KEY (workflow, version)
);
INSERT INTO "ramet_inputs" VALUES('held',1,'[["by", {"type": "string"}, true, false]]');
INSERT INTO "ramet_inputs" VALUES('limited',1,'[]');
INSERT INTO "ramet_inputs" VALUES('messages',1,'[]');
INSERT INTO "ramet_inputs" VALUES('repeats',1,'[]');
INSERT INTO "ramet_inputs" VALUES('rewound',1,'[]');
INSERT INTO "ramet_inputs" VALUES('yearly',1,'[["region", {"type": "string"}, true, false]]');
CREATE TABLE ramet_instances (
    key TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    retired TEXT NOT NULL DEFAULT '',  -- its own key, once another instance has taken the id
    workflow TEXT NOT NULL,
    parent_key TEXT NOT NULL,          -- '' if it has none
    parent_call BIGINT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    overflow INTEGER NOT NULL,            -- 1: taken only by a worker with activity slots free
    crashes INTEGER NOT NULL DEFAULT 0,
    swept_until BIGINT NOT NULL DEFAULT 0,
    codec INTEGER NOT NULL DEFAULT 0,
    owner BIGINT,
    not_before DOUBLE PRECISION,          -- when it next needs an owner, if it has none
    deadline DOUBLE PRECISION,            -- when any worker at all may time it out
    need TEXT NOT NULL,
    state TEXT NOT NULL,
    compensation TEXT NOT NULL,
    run BIGINT NOT NULL,
    version BIGINT NOT NULL,
    listening INTEGER NOT NULL,
    has_effects INTEGER NOT NULL,
    live_from BIGINT NOT NULL,            -- the history before this is not needed to carry on
    closed_at DOUBLE PRECISION,
    expires_at DOUBLE PRECISION,          -- a root's retention; or 0, once a purge has begun
    blocked TEXT,
    cause TEXT,
    start TEXT NOT NULL,
    memo TEXT,
    patches TEXT,
    stranded TEXT,
    failure TEXT,
    published TEXT,
    output TEXT,
    input TEXT NOT NULL
, changed_memo TEXT, signals TEXT, urgency INTEGER NOT NULL DEFAULT 0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3cfc203af04d9d0998f1d','held by activity','','held','',0,1.79851465926623868942e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	held	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3cfc203af04d9d0998f1d","id":"held by activity","workflow":"held","version":1,"queue":"default","at":1798514659.2662387,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,NULL,NULL,NULL,NULL,NULL,'[["dumpsxNr+rB6JewzQPl2ct7ugG6Cdy0XdhZZb1A3WH0Nies1wzQIgaSw=1a2bfd3cfc203af04d9d0998f1d"],null,null,[]]',NULL,NULL,0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3cfd57c7a1c48a52f2faa','held by code','','held','',0,1.79851465928543758398e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	held	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3cfd57c7a1c48a52f2faa","id":"held by code","workflow":"held","version":1,"queue":"default","at":1798514659.2854376,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,'{"new_step":3}',NULL,NULL,NULL,NULL,'[["dumpsbd30D5lQ3zdxXFhppxhRMfMqJ9ulnthpSiLDwWpfkX6r5g==1a2bfd3cfd57c7a1c48a52f2faa"],null,null,[]]',NULL,NULL,0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3cfdd3fc9ad2d06c79957','rewound','','rewound','',0,1.79851465929319620125e+09,0,0,0,0,1,NULL,NULL,'workflow	default	rewound	1','running','completed',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3cfdd3fc9ad2d06c79957","id":"rewound","workflow":"rewound","version":1,"queue":"default","at":1798514659.2931962,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,'{"rewinds":[{"seq":7,"to":3,"number":1,"commands":1,"step":0,"at":1798514659.3047574,"clock":1798514659.3047574,"end":11}]}',NULL,NULL,NULL,NULL,'[[],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}',0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3cff00590d213ef0b2e40','limited','','limited','',0,1.79851465931268572799e+09,0,0,0,0,1,NULL,NULL,'workflow	default	limited	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3cff00590d213ef0b2e40","id":"limited","workflow":"limited","version":1,"queue":"default","at":1798514659.3126857,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[]]',NULL,NULL,0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3d2685f276761d9b8ea08','messages','','messages','',0,1.79851465994431948666e+09,0,0,0,0,1,NULL,NULL,'workflow	default	messages	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3d2685f276761d9b8ea08","id":"messages","workflow":"messages","version":1,"queue":"default","at":1798514659.9443195,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[]]','{"stage":"asked"}','{"waiting_for":[{"name":"add","schema":"{\"type\": \"integer\"}"}]}',0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3d47d1f2fc4fc60d44a11','repeats','','repeats','',0,1.79851466047767972944e+09,0,0,0,0,1,NULL,NULL,'workflow	default	repeats	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2bfd3d47d1f2fc4fc60d44a11","id":"repeats","workflow":"repeats","version":1,"queue":"default","at":1798514660.4776797,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}',0);
INSERT INTO "ramet_instances" VALUES('1a2bfd3d49a56c0801c4c1bebba','yearly@2020-01-01T00:00:00Z','','yearly','',0,1.79851466050644779202e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79851466050731945037e+09,NULL,NULL,NULL,'{"key":"1a2bfd3d49a56c0801c4c1bebba","id":"yearly@2020-01-01T00:00:00Z","workflow":"yearly","version":1,"queue":"default","at":1798514660.5064478,"rules":{"retain_completed":null,"retain_failed":null},"scheduled_at":1577836800.0,"delay":0.0}',NULL,NULL,NULL,NULL,NULL,'dumpshKs5WfJQH44DyvAwWRzSBMYC73tpPh3xXRysdCJLaQA/4gESqw==1a2bfd3d49a56c0801c4c1bebba','[["dumpsUPk4ve4I8cq1hujJ1Dqc5W+ItGTOSB9m+DyysQaV4/Q=1a2bfd3d49a56c0801c4c1bebba"],null,null,[]]',NULL,NULL,0);
CREATE TABLE ramet_limit_checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL
);
CREATE TABLE ramet_limit_pauses (
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL
);
CREATE TABLE ramet_limit_starts (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    at DOUBLE PRECISION                   -- NULL until the work is known to have begun
);
CREATE TABLE ramet_limits (
    name TEXT PRIMARY KEY,
    declared TEXT NOT NULL,
    concurrency BIGINT,
    rate BIGINT,
    per DOUBLE PRECISION
);
INSERT INTO "ramet_limits" VALUES('one at a time','{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}',NULL,NULL,NULL);
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
INSERT INTO "ramet_memos" VALUES('1a2bfd3d2685f276761d9b8ea08','fddf156e7753cb90551922b4');
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','2');
INSERT INTO "ramet_meta" VALUES('encrypted','1');
INSERT INTO "ramet_meta" VALUES('key dumps','dumpsUNQko9Zwf3X8H2FDyT0eQ/ZpKZJ8WAcNJk8q7IjM4zYg/g==meta');
CREATE TABLE ramet_offers (worker BIGINT NOT NULL, need TEXT NOT NULL, PRIMARY KEY (worker, need));
INSERT INTO "ramet_offers" VALUES(1,'');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	call_gateway');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	export');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	make');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	measure');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	make');
INSERT INTO "ramet_offers" VALUES(1,'workflow		held	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		limited	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		messages	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		repeats	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		rewound	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		yearly	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	held	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	held	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	limited	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	limited	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	messages	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	messages	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	repeats	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	repeats	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	rewound	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	rewound	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	yearly	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	yearly	1');
CREATE TABLE ramet_places (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    place TEXT NOT NULL,
    depth INTEGER NOT NULL,
    is_instance INTEGER NOT NULL,
    PRIMARY KEY (key, serial, name, limit_key)
);
INSERT INTO "ramet_places" VALUES('1a2bfd3cff00590d213ef0b2e40',2,'one at a time','','1a2bfd3cff00590d213ef0b2e40 2',0,0);
CREATE TABLE ramet_receipts (token TEXT PRIMARY KEY);
INSERT INTO "ramet_receipts" VALUES('1a2bfd3cfde303553ce5a3c3714d101e950ef84dfd7');
INSERT INTO "ramet_receipts" VALUES('1a2bfd3cfe77df63bdb512a7fe9c1b1701eac0f1238');
CREATE TABLE ramet_schedules (
    name TEXT PRIMARY KEY,
    due_at DOUBLE PRECISION,              -- when a worker must next advance it
    waits_for TEXT,                      -- it is also due once this instance is not open
    seen_at DOUBLE PRECISION NOT NULL,    -- the latest time at which it was advanced
    digest TEXT,                          -- of the worker's declaration that was last applied
    problem TEXT,
    settings TEXT NOT NULL,
    progress TEXT NOT NULL,
    input TEXT NOT NULL
);
INSERT INTO "ramet_schedules" VALUES('yearly',NULL,NULL,1798514660.506,NULL,NULL,'{"name":"yearly","timing":{"cron":"@yearly"},"start":{"key":"","id":"yearly-","workflow":"yearly","version":1,"queue":"default","at":0.0,"arguments":[[],null,null,[]],"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0},"catch_up":3600000}','{"next_tick":1798761600000,"paused":true,"started":{"stretches":[[1577836800000,1577836800000,{"cron":"@yearly"}]]},"last_tick":1577836800000,"last_key":"1a2bfd3d49a56c0801c4c1bebba","last_id":"yearly@2020-01-01T00:00:00Z","seen_at":1798514660506}','[["dumpsWzei+1R9LsR9AUCAzfqTIMUsPpcJdSKfK9wdkTBcX9c=schedule yearly"],null,null,[]]');
CREATE TABLE ramet_shapes (
    workflow TEXT NOT NULL,
    version BIGINT NOT NULL,
    shape TEXT NOT NULL,
    PRIMARY KEY (workflow, version)
);
CREATE TABLE ramet_stream_items (
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    place BIGINT NOT NULL,                -- its offset, from 1
    seq BIGINT NOT NULL,                  -- the event that wrote it, or that called its activity
    attempt BIGINT,                       -- NULL if workflow code wrote it
    payload TEXT NOT NULL,
    PRIMARY KEY (key, name, place)
);
INSERT INTO "ramet_stream_items" VALUES('1a2bfd3d2685f276761d9b8ea08','totals',1,3,NULL,'dumpsjoIXkGpgKmi+A+iSYdkyVcB+NOEYN13sk9SzxcY=1a2bfd3d2685f276761d9b8ea08');
CREATE TABLE ramet_stream_writers (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    execution TEXT NOT NULL,
    attempt BIGINT NOT NULL,
    PRIMARY KEY (key, seq, execution)
);
CREATE TABLE ramet_streams (
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    items BIGINT NOT NULL,
    PRIMARY KEY (key, name)
);
INSERT INTO "ramet_streams" VALUES('1a2bfd3d2685f276761d9b8ea08','totals',1);
CREATE TABLE ramet_tasks (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    need TEXT,                         -- NULL once its outcome is in the inbox
    owner BIGINT,
    queued_at DOUBLE PRECISION NOT NULL,
    began INTEGER NOT NULL,               -- some worker may have run it already
    recall INTEGER NOT NULL DEFAULT 0,    -- 1: withdraw it; 2: interrupt it
    crashes INTEGER NOT NULL DEFAULT 0,
    codec INTEGER NOT NULL DEFAULT 0,
    task TEXT NOT NULL, blocked TEXT, urgency INTEGER NOT NULL DEFAULT 0, standing INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial)
);
INSERT INTO "ramet_tasks" VALUES('1a2bfd3cff00590d213ef0b2e40',2,'activity	default	export',1,1.79851465931389021876e+09,0,0,0,0,'{"key":"1a2bfd3cff00590d213ef0b2e40","instance_id":"limited","call":2,"serial":2,"activity":"export","queue":"default","arguments":[["dumps6+gKSliw59n9HN+SC8XIw2JC+J2za4KT2O/NkybN1a2bfd3cff00590d213ef0b2e40"],null,null,[]],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}',NULL,0,1);
INSERT INTO "ramet_tasks" VALUES('1a2bfd3cff00590d213ef0b2e40',3,'activity	default	export',NULL,1.79851465931389021876e+09,0,0,0,0,'{"key":"1a2bfd3cff00590d213ef0b2e40","instance_id":"limited","call":3,"serial":3,"activity":"export","queue":"default","arguments":[["dumpstDaFbfY3G5msJ+L007DVqQMSLLkfR+qeaTPGNeqk1a2bfd3cff00590d213ef0b2e40"],null,null,[]],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}',NULL,0,2);
CREATE TABLE ramet_tickets (
    key TEXT NOT NULL,
    ticket TEXT NOT NULL,
    id TEXT NOT NULL,
    number BIGINT NOT NULL,               -- counts the instance's keys, and is 0 without one
    outcome TEXT NOT NULL,               -- 'open' while a request has no answer
    expires_at DOUBLE PRECISION,          -- for an answer that no key can ask for again
    payload TEXT,
    PRIMARY KEY (key, ticket)
);
INSERT INTO "ramet_tickets" VALUES('1a2bfd3d2685f276761d9b8ea08','0835117a17570b15b9ae3b8e04d3d2f7','messages',1,'answered',NULL,NULL);
INSERT INTO "ramet_tickets" VALUES('1a2bfd3d2685f276761d9b8ea08','17f2593e223904360c5203bd14bd75f1','messages',2,'open',NULL,NULL);
CREATE TABLE ramet_waiters (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    is_instance INTEGER NOT NULL,
    root TEXT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    limits TEXT NOT NULL,
    PRIMARY KEY (key, serial)
);
INSERT INTO "ramet_waiters" VALUES('1a2bfd3cff00590d213ef0b2e40',3,0,'1a2bfd3cff00590d213ef0b2e40','one at a time','',0,1.79851465931389021876e+09,'[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]');
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:31476',1.79851465926157498358e+09,1.79851466526981306078e+09,2,5.0);
CREATE UNIQUE INDEX instances_by_id ON ramet_instances (id, retired);
CREATE INDEX instances_by_parent ON ramet_instances (parent_key, key);
CREATE INDEX instances_by_workflow ON ramet_instances (workflow, key);
CREATE INDEX instances_by_state ON ramet_instances (state, key) WHERE state <> 'completed';
CREATE INDEX instances_by_compensation ON ramet_instances (compensation, key)
    WHERE compensation <> 'none';
CREATE INDEX instances_by_owner ON ramet_instances (owner) WHERE owner IS NOT NULL;
CREATE INDEX instances_by_deadline ON ramet_instances (deadline)
    WHERE deadline IS NOT NULL AND owner IS NULL;
CREATE INDEX instances_by_expiry ON ramet_instances (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX instances_to_claim ON ramet_instances (need, overflow, not_before)
    WHERE not_before IS NOT NULL AND crashes < 3;
CREATE INDEX instances_open ON ramet_instances (key) WHERE closed_at IS NULL;
CREATE INDEX instances_suspect ON ramet_instances (crashes) WHERE crashes >= 3;
CREATE INDEX instances_stranded ON ramet_instances (key) WHERE stranded IS NOT NULL;
CREATE INDEX instances_blocked ON ramet_instances (key) WHERE blocked IS NOT NULL;
CREATE INDEX ended_runs_by_expiry ON ramet_ended_runs (expires_at);
CREATE INDEX inbox_by_target ON ramet_inbox (target);
CREATE INDEX inbox_unread ON ramet_inbox (binding DESC, id) WHERE parked = 0;
CREATE INDEX tasks_by_owner ON ramet_tasks (owner, recall) WHERE owner IS NOT NULL;
CREATE INDEX tasks_suspect ON ramet_tasks (crashes) WHERE crashes >= 3;
CREATE INDEX offers_by_need ON ramet_offers (need);
CREATE INDEX instances_by_creation ON ramet_instances (created_at);
CREATE INDEX memos_by_field ON ramet_memos (field, key);
CREATE INDEX holds_of_code ON ramet_holds (key) WHERE call = 0;
CREATE INDEX schedules_due ON ramet_schedules (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX schedules_waiting ON ramet_schedules (waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX schedules_by_seen ON ramet_schedules (seen_at);
CREATE INDEX tickets_by_id ON ramet_tickets (id, ticket) WHERE number > 0;
CREATE INDEX tickets_by_number ON ramet_tickets (key, number) WHERE number > 0;
CREATE INDEX tickets_open ON ramet_tickets (key) WHERE outcome = 'open';
CREATE INDEX tickets_by_expiry ON ramet_tickets (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX instances_by_urgency ON ramet_instances (urgency DESC, not_before)
    WHERE urgency <> 0 AND not_before IS NOT NULL;
CREATE INDEX tasks_to_claim ON ramet_tasks (need, urgency DESC, queued_at)
    WHERE owner IS NULL AND crashes < 3 AND standing < 2;
CREATE INDEX tasks_placed ON ramet_tasks (standing) WHERE standing = 1;
CREATE INDEX tasks_delayed ON ramet_tasks (queued_at) WHERE standing = 3;
CREATE INDEX waiters_in_order ON ramet_waiters (name, limit_key, urgency DESC, since, key, serial);
CREATE INDEX waiters_by_tree ON ramet_waiters (name, limit_key, root, urgency DESC, since, key, serial);
CREATE INDEX places_by_limit ON ramet_places (name, limit_key);
CREATE INDEX limit_starts_by_work ON ramet_limit_starts (key, serial);
CREATE INDEX limit_starts_by_limit ON ramet_limit_starts (name, limit_key, at);
CREATE INDEX limit_pauses_by_limit ON ramet_limit_pauses (name, limit_key, until);
CREATE INDEX limit_checks_due ON ramet_limit_checks (due_at, id);
CREATE INDEX limit_checks_by_limit ON ramet_limit_checks (name, limit_key);
CREATE INDEX heartbeats_overrunning ON ramet_heartbeats (key, call) WHERE overruns = 1;
CREATE INDEX heartbeats_unfinished ON ramet_heartbeats (key, call) WHERE succeeded = 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_limit_checks',3);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',4);
COMMIT;
