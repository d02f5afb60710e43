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
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,20);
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
INSERT INTO "ramet_heartbeats" VALUES('1a2c69cb0af08722509fd102b5e',2,'export',1.79862848795846533775e+09,1,0,0,'dumps0eDSRsKarHXupYTuCp5hFQbUXWJgvm0gckzY3eCZ1a2c69cb0af08722509fd102b5e');
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    lacks INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL, lowest_call BIGINT NOT NULL DEFAULT 0, highest_call BIGINT NOT NULL DEFAULT 9223372036854775807, large_size BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2c69cb07878e2d693e794639b',1,1,1798628487.29756,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsY5Aw5dLw4it5CCjNkdgFR2nTupeb1Vh39cORFFH2eoD5vl3ulOGi6lIQGVr6PA==1a2c69cb07878e2d693e794639b"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb07878e2d693e794639b',3,1,1.79862848730275273322e+09,511,'[{"kind":"activity_completed","call":2,"result":"dumpsOfzsjScoS8+RjXtkqYe8Ps1DChPJ0pzexg7g5BsfXWWX5DAqZ0y6rrMnaVaMYZFlP0OO0YyBBg==1a2c69cb07878e2d693e794639b"},{"kind":"activity_scheduled","activity":"call_gateway","arguments":[[],null,null,[],null,null],"retry":{"attempts":1}}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb07878e2d693e794639b',5,1,1.79862848730535745617e+09,511,'[{"kind":"activity_held","call":4,"failure":"dumpsMdpMfNIXnJojgKwrMI9Ln2o77uTgIihLpReeim2ZkUU1SjVibc8xUFIGyYzPV2zUS37oxnSamAUeFn4ACMmNeFV2kTMlEiXDxIwIfhrM5iSsLKgigCeRuE81my5bMRRv68baU9k75zchLmMe6N5/HmWAN9z5bIOgrQQfPbvtJ+0ASb9NmThMSCV1YeVjANHYmOQNaz0Vbnvz60+5ouID2hEiYjc0yJAL9AuwHY7wXK9awOva1oMmMdvf5S7Cr1v2qrsxeeb/50qXVBYOKJv3x5XAtpe8OQevapn+weA51+7gt7s5hWgP5udOhxqOf/tWkA1EOA==1a2c69cb07878e2d693e794639b","unknown":true}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb08e1f3b81b9d2fc939c',1,1,1.79862848731177377703e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsdS8GfnqEIuopedRMQsYv72EvS+A0IiSytzXQcH6XBtbNxpne1fjOnGfZ1a2c69cb08e1f3b81b9d2fc939c"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb08e1f3b81b9d2fc939c',3,1,1.79862848731531524654e+09,511,'[{"kind":"activity_completed","call":2,"result":"dumpsk8MYgSy525pJuiwvP/ktoVwKgincty7EfyPHTBa88IovQZzqyARfggiYPTuDCUAHFRs/1a2c69cb08e1f3b81b9d2fc939c"},{"kind":"code_held","failure":"dumpsf76ectrbFyB2+9zwVnf9KHqxD4M14LS+zMYgQxbNtAsNDEQc711pBGFJ3rbcNE3eXk54ipABB6eTkvrcbClEYa8IuyA05W31NE/pnfU3RQiHdkQrZ/YogSLlM1pdVeu2iqFm5RSvbKAfSwHlkkufEt2LxwHahiXJKJP5ZBcvV7Z7D3LPCYwmBvmlxEopm07RRiVnq9Qm2uU1ZDTyrlJM/+etsQXuobQcxFlYBP6eMUzxbhL2gspIVKM7IcWjqy+FuV7exEod1a2c69cb08e1f3b81b9d2fc939c","step":3}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',1,1,1.79862848732084560396e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsrKnAgS1D0t8n/9gGj8ecL+6nMQqtwDTuz7xGYjs+Rk1Yl/jl9HyQ95GXsw==1a2c69cb097332f9db26ecb7d18"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',3,1,1.79862848732486271859e+09,511,'[{"kind":"signal_received","name":"go","payload":"dumpsIg0xJ6oLClqdCt2V+jK2S2vdLDX30oSYKy2+jTn6UppDN3eVEuzLIg==1a2c69cb097332f9db26ecb7d18"},{"kind":"activity_completed","call":2,"result":"dumpsxVxAspiRVOYt1if3UeV55mh45lSl8263KHaQB1Zklh5t2Ts8FBi1fSM2Pr5yFgvWnJ1fKA==1a2c69cb097332f9db26ecb7d18"},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsr8F3rzkuflQ1k0y/5v6fpL7gwOXp6j4BZGxLpxHJaZrfIHPu275WXfHcJUAQkj40iioFD0v07A==1a2c69cb097332f9db26ecb7d18"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',6,1,1.79862848732734537126e+09,511,'[{"kind":"activity_completed","call":5,"result":"dumpsNtVqt54A133JUb5tC8fh60nHy6SKl4HB8cgE6F/ULw+Cf0ps3YZwg4Pvpbc5VzWf5nYQIboJHppiRDBG5R56pg==1a2c69cb097332f9db26ecb7d18"}]',5,5,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',7,1,1.79862848733573079109e+09,255,'[{"kind":"rewound","to":3,"reason":"requested by a client","token":"1a2c69cb0a5106fd4f87510fe7c","number":1,"commands":1,"step":0,"signals":false},{"kind":"undo_scheduled","call":5,"cause":"dumpspQEsDlXsUiSbY0mGEcSD8qyVKQP4CNSN+HbQKMlJdIcpX6+IeayaOy3upoty7UudfNrJmlChKXqTbw==1a2c69cb097332f9db26ecb7d18"}]',5,5,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',9,1,1.79862848733871674537e+09,511,'[{"kind":"undo_completed","call":5},{"kind":"unwind_ended","call":7},{"kind":"rewind_ended","call":7}]',5,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb097332f9db26ecb7d18',12,1,1.79862848734191918369e+09,511,'[{"kind":"calls_pending","pending":false}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb0af08722509fd102b5e',1,1,1.79862848734696078299e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpscL8KKUDlO3ZHEoo8VTVXQjdSFiSCVALqte/0NzxY1a2c69cb0af08722509fd102b5e"],null,null,[],null,null],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"auto_retry":true},{"kind":"activity_scheduled","activity":"export","arguments":[["dumps0cdgDTLQ8QeyRX0CQAvqYKxmFwlRBlaF3AskzExC1a2c69cb0af08722509fd102b5e"],null,null,[],null,null],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb3306559849993005745',1,1,1.7986284879862909317e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb3306559849993005745',2,1,1.79862848799359583851e+09,511,'[{"kind":"signal_received","name":"add","payload":"dumpsYS0/y//DRmLRYCUfBoSPzAX2J+FW0z6GGprMDSs=1a2c69cb3306559849993005745","ticket":"0835117a17570b15b9ae3b8e04d3d2f7"},{"kind":"stream_written","name":"totals","payload":"dumpsdeLC+VG5yiGsc0ViogzoOYlqlUIr19R+iwawrt4=1a2c69cb3306559849993005745"},{"kind":"memo_set","memo":"{\"stage\":\"asked\"}"}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb3306559849993005745',5,1,1.79862848800140595435e+09,511,'[{"kind":"request_received","name":"total","payload":"dumpsHnKJ8fJLR1MzruO+BVL9lb1stWaJifAFBd1MTkwyaho=1a2c69cb3306559849993005745","ticket":"17f2593e223904360c5203bd14bd75f1"}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb5371fb92fb2a82bf87a',1,1,1.7986284885064361095e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumpszlIwCkL7vBfvCQ0KPL58GABwFWB7ijZ6n+LIbeCSUqkaZKc8QXHSCWzSs5O81KvaCFv9T5POL4jJiBetyAqbRN2FJcmTUCVDbjk8EQJBTqzgvjyCcQDb8/XFZzUIEG5URlsUWURU/QDPUoqfd06tBhXy/JhUytE8zOLOziYxSW46QImJKG3RzLfVoYs0veyr2ZKG0bdabiykY2n68LwQNU3bNek8wfnDE2ZvEm4ETK6jihnkm0ezYKKyDTQToHQTCgP6t47y5iaZH+r8gB9rJCAebVRzTpU/7p2lXPsSvyLHHMEvUOBJs/wNtWTRQ86WecAX9Qo5uX7GxMHk9kHG4lN1XwG6G+A5u3rbr9Ti15iEIMh/SMXraYrvRGg2gETaxoRYoC075AB0kW2PuurCrdU/wYAjtiB+J67w8yf0tXfpGFiXWa7ItLDpqXK0FZvYznbTYi9RrkYDCGnOxXAp5y2vlmpmuh7mhTj3Q/jnDZVQQsDNmyWB5icqkFvyfknbqPytdbG+hi4z/Xb9SgZmQCp76Dq/8siEpKkj+LStNnOy+zaIAcIXLjOI5K3JoJcAeZ+ZP5fmRUbKp7mflzXdvaZRU+bhGK3TMUKLr75kYIHIqefj8xksek9RXZ9CGGyas4krFMyEk8AhvZt0eUhkANAZTmCVutNA6XfsJxRaVGOqdTNQjd3FlijcbnI65+WNheHPTXogB2Bat6lnDa8GGeMKiiNi1PTU7cgZLHWXtdov3LpSbJQ7NKOIZa8jLwEkyzEj/lhJ6uCXxWqAE/kYGc+l3buBwZwa6mJYVwaZU6Q2B06j7d8RAND8ZUddGMMlykltltUqU4taEx4nnTEALuEPlvj5pVSUgfbdc1EQm8hiqtwGZyFTpxRnO45zJVxB4tfx02eSB9WFWx/LjV4DOesFEN/HCcTITV26McIEL13Lxnwl6xzRpTpbsbQmxEj3esoRyWGezQp8bA==1a2c69cb5371fb92fb2a82bf87a"],null,null,[],null,null],"auto_retry":true},{"kind":"activity_scheduled","activity":"measure","arguments":[["=1.0"],null,null,[],null,null],"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb5371fb92fb2a82bf87a',4,1,1.79862848851126480098e+09,511,'[{"kind":"activity_completed","call":2,"result":"dumpsz6B0o2KVzwI8pdqajlxetbLzSOHqJHopSYXpP9/Xug==1a2c69cb5371fb92fb2a82bf87a"},{"kind":"activity_completed","call":3,"result":"dumps/NCxpJqAo1COYOubLwZ760w+G0kYK60eGjvJpN5sDg==1a2c69cb5371fb92fb2a82bf87a"}]',2,3,0);
INSERT INTO "ramet_history" VALUES('1a2c69cb54e5e15312cfe97e1a5',1,1,1.79862848852815222742e+09,351,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"run_ended","ending":"completed","output":"dumps5vP9o68UOujavCfldOW9a3nXrQbvbcXYuWC34+ynASMCxFkcyw==1a2c69cb54e5e15312cfe97e1a5"},{"kind":"closed","state":"completed"}]',0,0,0);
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
    answered TEXT, result TEXT, retry_at DOUBLE PRECISION, retry_may_double INTEGER NOT NULL DEFAULT 0, refusal TEXT,                        -- the token of a retry or a fail that is in the inbox
    PRIMARY KEY (key, call)
);
INSERT INTO "ramet_holds" VALUES('1a2c69cb07878e2d693e794639b',4,5,'held by activity',1.79862848730535745617e+09,'call_gateway','dumpsS3m1n2pVt1gTmecLLrXBi5vom6hD8PQRuW3trF1hcFnaxe7YSjAg71pGGbGYctaO/hB1xltpiTS5mXmIEddQDRRr18xQH+h8OkUqLkn/V4MLR/0Fi19p8bb2TzGaw7WD5v3tC/nWg7iz9OZp6InnaoUTCMpnrAsCHF/isIVTIW9xQzgKP/VXcPmxyqpJMw8wM0c/Pi1LPOx6bLQFUw5ASV/Bv85x4/HDjG4yLLt/a3Vj+jMbTo80+ntsH6wex4AWs3U0JineXa3k1RrVNDaGN150h4UnO/bA2zU5Cb0e4VFJThEjW01LZFqfRQ8loCXqAs5Jaw==1a2c69cb07878e2d693e794639b','call_gateway: ConnectionError at sealed_flows.py:23',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "ramet_holds" VALUES('1a2c69cb08e1f3b81b9d2fc939c',0,4,'held by code',1.79862848731531524654e+09,NULL,'dumpsvfq2k43UIcgrjtYYaFy/0oWgwg8qX6BdUuG/PqQCL7UTPp/PgYKIV+ojYWLJtEpwNK5QlRlk/hCE2HRjB4e+FofeqF1s52WMenLnQo6m/eZinPVUNbvVgm05f7W1ril87uIIwudFecD5Kx92U/5aRLE7uM6vIAOdUSjhedua2emcoTEbWcfN1lCXJ9Co5ZbhCdHAroHvmUHFNmFXBUacvhHX9AZT342kUqpKwwhydr44mhB3XnvjbBvKbE3+yv9sA0tlv5jJ1a2c69cb08e1f3b81b9d2fc939c','held: NameError at sealed_flows.py:31',NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE ramet_inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    steers INTEGER NOT NULL,              -- a terminate, suspend or resume: a client may act on it
    binding INTEGER NOT NULL,             -- a client's cancel or terminate: no close may miss it
    parked INTEGER NOT NULL,              -- it waits until a suspension or a block ends
    message TEXT NOT NULL
, token TEXT, signal TEXT);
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
    waiting INTEGER NOT NULL DEFAULT 0,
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
, changed_memo TEXT, signals TEXT, urgency INTEGER NOT NULL DEFAULT 0, retain_ids DOUBLE PRECISION, retry_version BIGINT, purging INTEGER NOT NULL DEFAULT 0, deferred BIGINT NOT NULL DEFAULT 0, waits TEXT);
INSERT INTO "ramet_instances" VALUES('1a2c69cb07878e2d693e794639b','held by activity','','held','',0,1.79862848728861284258e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	held	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb07878e2d693e794639b","id":"held by activity","workflow":"held","version":1,"queue":"default","at":1798628487.2886128,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[["dumpsXHD6uTfKFnutMpEwZEU1NKJAMsoGOuEv3wd+yctMCuGi/RsUPkY=1a2c69cb07878e2d693e794639b"],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69cb08e1f3b81b9d2fc939c','held by code','','held','',0,1.79862848731086134908e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	held	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb08e1f3b81b9d2fc939c","id":"held by code","workflow":"held","version":1,"queue":"default","at":1798628487.3108613,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,'{"new_step":3}',NULL,NULL,NULL,NULL,'[["dumpsz6Tfu/AZY2qHxaL9+uDpN25svczcD6N3PssrIRW5whKNsA==1a2c69cb08e1f3b81b9d2fc939c"],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69cb097332f9db26ecb7d18','rewound','','rewound','',0,1.79862848731991672515e+09,0,0,0,3,1,NULL,NULL,'workflow	default	rewound	1','running','completed',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb097332f9db26ecb7d18","id":"rewound","workflow":"rewound","version":1,"queue":"default","at":1798628487.3199167,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,'{"rewinds":[{"seq":7,"to":3,"number":1,"commands":1,"step":0,"at":1798628487.3357308,"clock":1798628487.3357308,"end":11}]}',NULL,NULL,'{}',NULL,'[[],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69cb0af08722509fd102b5e','limited','','limited','',0,1.79862848734311079985e+09,0,0,0,1,1,NULL,NULL,'workflow	default	limited	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb0af08722509fd102b5e","id":"limited","workflow":"limited","version":1,"queue":"default","at":1798628487.3431108,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69cb3306559849993005745','messages','','messages','',0,1.79862848798459315294e+09,0,0,0,3,1,NULL,NULL,'workflow	default	messages	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb3306559849993005745","id":"messages","workflow":"messages","version":1,"queue":"default","at":1798628487.9845932,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[],null,null]','{"stage":"asked"}','{"waiting_for":[{"name":"add","schema":"{\"type\": \"integer\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69cb5371fb92fb2a82bf87a','repeats','','repeats','',0,1.7986284885030696392e+09,0,0,0,3,1,NULL,NULL,'workflow	default	repeats	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cb5371fb92fb2a82bf87a","id":"repeats","workflow":"repeats","version":1,"queue":"default","at":1798628488.5030696,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69cb54e5e15312cfe97e1a5','yearly@2020-01-01T00:00:00Z','','yearly','',0,1.79862848852664899829e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79862848852815222742e+09,NULL,NULL,NULL,'{"key":"1a2c69cb54e5e15312cfe97e1a5","id":"yearly@2020-01-01T00:00:00Z","workflow":"yearly","version":1,"queue":"default","at":1798628488.526649,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"scheduled_at":1577836800.0,"delay":0.0}',NULL,NULL,NULL,NULL,NULL,'dumpsW/9O2LVKYZlkuA02Rxc7q0Ivhkfg7z4R6p9jcxk15H0iB3D5aA==1a2c69cb54e5e15312cfe97e1a5','[["dumpszYpqgZQwgwthFBCePebCPDPjOKN9Y5gIpMc1hK0iDAw=1a2c69cb54e5e15312cfe97e1a5"],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
CREATE TABLE ramet_kept_ids (
    digest TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    run BIGINT NOT NULL,
    state TEXT NOT NULL,
    parent_key TEXT NOT NULL,
    parent_call BIGINT NOT NULL,
    expires_at DOUBLE PRECISION
);
CREATE TABLE ramet_large_values (
    key TEXT NOT NULL,
    number BIGINT NOT NULL,
    base BIGINT,                          -- the value that this is a delta of, if any
    payload TEXT NOT NULL,
    PRIMARY KEY (key, number)
);
CREATE TABLE ramet_limit_checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL
, lender TEXT);
CREATE TABLE ramet_limit_pauses (
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL
, key TEXT NOT NULL DEFAULT '', serial BIGINT NOT NULL DEFAULT 0, since DOUBLE PRECISION NOT NULL DEFAULT 0);
CREATE TABLE ramet_limit_starts (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    at DOUBLE PRECISION                   -- NULL until the work is known to have begun
, number BIGINT NOT NULL DEFAULT 0);
CREATE TABLE ramet_limits (
    name TEXT PRIMARY KEY,
    declared TEXT NOT NULL,
    concurrency BIGINT,
    rate BIGINT,
    per DOUBLE PRECISION
, paused INTEGER NOT NULL DEFAULT 0);
INSERT INTO "ramet_limits" VALUES('one at a time','{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}',NULL,NULL,NULL,0);
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
INSERT INTO "ramet_memos" VALUES('1a2c69cb3306559849993005745','fddf156e7753cb90551922b4');
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','3');
INSERT INTO "ramet_meta" VALUES('token secret','228584d8f1405ac07a9ef513d6f31b1afd085e3288a102227bff4f800a278a2c');
INSERT INTO "ramet_meta" VALUES('digests dumps','dumpsu3isRSGfE0tT3YOSIMHLR/u02fxCWjtrfnOqtbQ3caFQyK/He9ZjzTOC4znfBBDfwLUg3bFVHtv67CEriG2v+IxwK5GbtWv0w9ESf7IvWj+IVn6ZOaY/qPIVz8U=meta');
INSERT INTO "ramet_meta" VALUES('encrypted','1');
INSERT INTO "ramet_meta" VALUES('key dumps','dumpstdI1+eNmjQi/9Jkvx5uxxxCGY8xcuNp0QOlZfGVqthN5yA==meta');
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
INSERT INTO "ramet_offers" VALUES(1,'workflow		ramet.on_success	1');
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
CREATE TABLE "ramet_past_runs" (
    key TEXT NOT NULL,
    until_seq BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    carried TEXT NOT NULL,                -- the calls of the children that were still open
    PRIMARY KEY (key, until_seq)
);
CREATE TABLE ramet_pending (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,
    undo BIGINT NOT NULL,                 -- the event that started the undo, or 0 for the call
    id TEXT NOT NULL,
    activity TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (key, call)
);
CREATE TABLE ramet_places (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    depth INTEGER NOT NULL,
    is_instance INTEGER NOT NULL, number BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial, name, limit_key)
);
INSERT INTO "ramet_places" VALUES('1a2c69cb0af08722509fd102b5e',2,'one at a time','',0,0,1);
CREATE TABLE ramet_receipts (receipt TEXT PRIMARY KEY);
INSERT INTO "ramet_receipts" VALUES('1a2c69cb0996508ca5584710a7ac1d9956f2596d9db');
INSERT INTO "ramet_receipts" VALUES('1a2c69cb0a5106fd4f87510fe7cc6d02d23d07d5d44');
CREATE TABLE ramet_result_types (need TEXT PRIMARY KEY, schema TEXT NOT NULL);
INSERT INTO "ramet_result_types" VALUES('activity	default	call_gateway','{"type": "string"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	export','{"type": "integer"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	make','{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	measure','{"type": "integer"}');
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
INSERT INTO "ramet_schedules" VALUES('yearly',NULL,NULL,1798628488.526,NULL,NULL,'{"name":"yearly","timing":{"cron":"@yearly"},"start":{"key":"","id":"yearly-","workflow":"yearly","version":1,"queue":"default","at":0.0,"arguments":[[],null,null,[],null,null],"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0},"overlap":"wait","catch_up":"latest"}','{"next_tick":1798761600000,"paused":true,"last_is_backfill":true,"started":{"stretches":[[1577836800000,1577836800000,{"cron":"@yearly"}]]},"last_tick":1577836800000,"last_key":"1a2c69cb54e5e15312cfe97e1a5","last_id":"yearly@2020-01-01T00:00:00Z","latest":[1577836800000,"yearly@2020-01-01T00:00:00Z"],"seen_at":1798628488526}','[["dumpsJS2TB3i9F9kuuC/uWqdEadl5Qn/x56zGxKj69r7Arwg=schedule yearly"],null,null,[],null,null]');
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
INSERT INTO "ramet_stream_items" VALUES('1a2c69cb3306559849993005745','totals',1,3,NULL,'dumpsnAX406Z+T18F+27FDir0Al+DpaW5tzBekOvctTY=1a2c69cb3306559849993005745');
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
INSERT INTO "ramet_streams" VALUES('1a2c69cb3306559849993005745','totals',1);
CREATE TABLE ramet_tasks (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    need TEXT,                         -- NULL once its outcome is in the inbox
    owner BIGINT,
    queued_at DOUBLE PRECISION NOT NULL,
    began INTEGER NOT NULL,               -- some worker may have run it already
    recall INTEGER NOT NULL DEFAULT 0,    -- 1: withdraw it; 2: interrupt it
    crashes INTEGER NOT NULL DEFAULT 0,
    task TEXT NOT NULL, blocked TEXT, urgency INTEGER NOT NULL DEFAULT 0, place_state INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial)
);
INSERT INTO "ramet_tasks" VALUES('1a2c69cb0af08722509fd102b5e',2,'activity	default	export',1,1.79862848734696078299e+09,0,0,0,'{"key":"1a2c69cb0af08722509fd102b5e","instance_id":"limited","call":2,"serial":2,"activity":"export","queue":"default","arguments":[["dumpsa1ucJY7fPFPZ9ZVv9387CalobmjDGPwYGICHFXwY1a2c69cb0af08722509fd102b5e"],null,null,[],null,null],"max_payload_size":33554432,"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"run_format":3,"holds_errors":true}',NULL,0,1);
INSERT INTO "ramet_tasks" VALUES('1a2c69cb0af08722509fd102b5e',3,'activity	default	export',NULL,1.79862848734696078299e+09,0,0,0,'{"key":"1a2c69cb0af08722509fd102b5e","instance_id":"limited","call":3,"serial":3,"activity":"export","queue":"default","arguments":[["dumpsbWObAb1/dbf84jdKJTje29EE9Ek5OyQbEfZ/f7ix1a2c69cb0af08722509fd102b5e"],null,null,[],null,null],"max_payload_size":33554432,"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"run_format":3,"holds_errors":true}',NULL,0,2);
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
INSERT INTO "ramet_tickets" VALUES('1a2c69cb3306559849993005745','0835117a17570b15b9ae3b8e04d3d2f7','messages',1,'answered',NULL,NULL);
INSERT INTO "ramet_tickets" VALUES('1a2c69cb3306559849993005745','17f2593e223904360c5203bd14bd75f1','messages',2,'open',NULL,NULL);
CREATE TABLE ramet_waiters (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    is_instance INTEGER NOT NULL,
    root TEXT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    limits TEXT NOT NULL, limits_hash BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial)
);
INSERT INTO "ramet_waiters" VALUES('1a2c69cb0af08722509fd102b5e',3,0,'1a2c69cb0af08722509fd102b5e','one at a time','',0,1.79862848734696078299e+09,'[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]',25045154951027744);
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:24902',1.79862848728192949296e+09,1.79862849328992962833e+09,2,5.0);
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
CREATE INDEX ended_runs_by_expiry ON "ramet_past_runs" (expires_at);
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
    WHERE owner IS NULL AND crashes < 3 AND place_state < 2;
CREATE INDEX tasks_placed ON ramet_tasks (place_state) WHERE place_state = 1;
CREATE INDEX tasks_delayed ON ramet_tasks (queued_at) WHERE place_state = 3;
CREATE INDEX waiters_in_order ON ramet_waiters (name, limit_key, urgency DESC, since, key, serial);
CREATE INDEX waiters_by_tree ON ramet_waiters (name, limit_key, root, urgency DESC, since, key, serial);
CREATE INDEX limit_starts_by_work ON ramet_limit_starts (key, serial);
CREATE INDEX limit_starts_by_limit ON ramet_limit_starts (name, limit_key, at);
CREATE INDEX limit_pauses_by_limit ON ramet_limit_pauses (name, limit_key, until);
CREATE INDEX limit_checks_due ON ramet_limit_checks (due_at, id);
CREATE INDEX limit_checks_by_limit ON ramet_limit_checks (name, limit_key);
CREATE INDEX heartbeats_overrunning ON ramet_heartbeats (key, call) WHERE overruns = 1;
CREATE INDEX heartbeats_unfinished ON ramet_heartbeats (key, call) WHERE succeeded = 0;
CREATE INDEX kept_ids_by_expiry ON ramet_kept_ids (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX places_by_number ON ramet_places (name, limit_key, number, depth);
CREATE INDEX places_of_instances ON ramet_places (name, limit_key, key) WHERE is_instance = 1;
CREATE INDEX limit_starts_by_number ON ramet_limit_starts (name, limit_key, number);
CREATE INDEX waiters_by_limits ON ramet_waiters (name, limit_key, limits_hash);
CREATE INDEX limit_pauses_by_work ON ramet_limit_pauses (key, serial);
CREATE INDEX instances_deferring ON ramet_instances (key) WHERE deferred > 0;
CREATE INDEX large_values_by_base ON ramet_large_values (key, base) WHERE base IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_limit_checks',3);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',4);
COMMIT;
