BEGIN TRANSACTION;
CREATE TABLE ramet_declarations (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, name, digest)
);
CREATE TABLE ramet_declarers (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    worker BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (kind, name, worker)
);
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,6);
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
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    lacks INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL, lowest_call BIGINT NOT NULL DEFAULT 0, highest_call BIGINT NOT NULL DEFAULT 9223372036854775807, large_size BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2c69cbef4028ee04df5329cf3',1,1,1798628490.9996,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"approve","arguments":[[],null,null,[],null,null],"timeout":3153600000.0,"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbef4028ee04df5329cf3',3,1,1.79862849100657486915e+09,511,'[{"kind":"attempt_pending","call":2,"timeout":3153599999.9997845}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbf04631382bdb528e7fa',1,1,1.79862849101317620278e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"charge","arguments":[["\"card\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbf04631382bdb528e7fa',3,1,1.79862849101657438274e+09,479,'[{"kind":"activity_completed","call":2,"result":"null"},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"PermanentError\",\"message\":\"sold out\",\"traceback\":\"  File \\\"tests/release/waiting_flows.py\\\", line 34, in refunding\\n    raise ramet.PermanentError(\\\"sold out\\\")\\n\",\"causes\":[]}","cause":"PermanentError: sold out","permanent":true},{"kind":"undo_scheduled","call":2,"cause":"PermanentError: sold out"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbf04631382bdb528e7fa',6,1,1.79862849101887226112e+09,511,'[{"kind":"child_initiated","id":"refunding|undo:charge|0","workflow":"refund","version":1,"arguments":[["null","\"card\""],null,null,[],null,"PermanentError: sold out"],"step":"undo:charge","index":0,"queue":"default","rules":{"max_payload_size":33554432},"delay":0.0,"undoes":2},{"kind":"child_started","call":6}]',6,6,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbf04631382bdb528e7fa.16',1,1,1.79862849101887226112e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69cbf0d78ea2f6d5113d7c7',1,1,1.79862849102195405956e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"call_deferred","scheduled":{"kind":"activity_scheduled","activity":"make","arguments":[["\"receipt\""],null,null,[],null,null],"auto_retry":true}}]',0,0,0);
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
INSERT INTO "ramet_inputs" VALUES('awaits_token',1,'[]');
INSERT INTO "ramet_inputs" VALUES('defers',1,'[]');
INSERT INTO "ramet_inputs" VALUES('refund',1,'[["result", {"type": "null"}, true, false], ["name", {"type": "string"}, true, false]]');
INSERT INTO "ramet_inputs" VALUES('refunding',1,'[]');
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
INSERT INTO "ramet_instances" VALUES('1a2c69cbef4028ee04df5329cf3','awaits token','','awaits_token','',0,1.79862849099631261825e+09,0,0,0,0,NULL,4.95222849100635910055e+09,NULL,'workflow	default	awaits_token	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cbef4028ee04df5329cf3","id":"awaits token","workflow":"awaits_token","version":1,"queue":"default","at":1798628490.9963126,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69cbf04631382bdb528e7fa','refunding','','refunding','',0,1.79862849101218533511e+09,0,0,0,0,1,NULL,NULL,'','compensating','in_progress',1,1,0,0,0,NULL,NULL,NULL,'PermanentError: sold out','{"key":"1a2c69cbf04631382bdb528e7fa","id":"refunding","workflow":"refunding","version":1,"queue":"default","at":1798628491.0121853,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,'{"type":"PermanentError","message":"sold out","traceback":"  File \"tests/release/waiting_flows.py\", line 34, in refunding\n    raise ramet.PermanentError(\"sold out\")\n","causes":[]}',NULL,NULL,'[[],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69cbf04631382bdb528e7fa.16','refunding|undo:charge|0','','refund','1a2c69cbf04631382bdb528e7fa',6,1.79862849101887226112e+09,0,0,0,3,1,NULL,NULL,'workflow	default	refund	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cbf04631382bdb528e7fa.16","id":"refunding|undo:charge|0","workflow":"refund","version":1,"queue":"default","at":1798628491.0188723,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cbf04631382bdb528e7fa","call":6,"id":"refunding","workflow":"refunding","step":"undo:charge","index":0,"max_depth":9,"undoes":2}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["null","\"card\""],null,null,[],null,"PermanentError: sold out"]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69cbf0d78ea2f6d5113d7c7','defers','','defers','',0,1.79862849102112460136e+09,0,0,0,3,1,NULL,NULL,'workflow	default	defers	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69cbf0d78ea2f6d5113d7c7","id":"defers","workflow":"defers","version":1,"queue":"default","at":1798628491.0211246,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[[],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,1,'{"passive":true}');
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
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','3');
INSERT INTO "ramet_meta" VALUES('token secret','5d12e1fef83fcc5c0c13d5ddf46d06a09f36e93c1b4d0ccbb94e45bc7a3e6938');
CREATE TABLE ramet_offers (worker BIGINT NOT NULL, need TEXT NOT NULL, PRIMARY KEY (worker, need));
INSERT INTO "ramet_offers" VALUES(1,'');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	approve');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	charge');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	make');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	charge');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	make');
INSERT INTO "ramet_offers" VALUES(1,'workflow		awaits_token	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		defers	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		ramet.on_success	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow		refund	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		refunding	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	awaits_token	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	awaits_token	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	defers	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	defers	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	refund	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	refund	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	refunding	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	refunding	1');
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
INSERT INTO "ramet_pending" VALUES('1a2c69cbef4028ee04df5329cf3',2,0,'awaits token','approve',1.79862849100657486915e+09,4.95222849100635910055e+09);
CREATE TABLE ramet_places (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    depth INTEGER NOT NULL,
    is_instance INTEGER NOT NULL, number BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial, name, limit_key)
);
CREATE TABLE ramet_receipts (receipt TEXT PRIMARY KEY);
CREATE TABLE ramet_result_types (need TEXT PRIMARY KEY, schema TEXT NOT NULL);
INSERT INTO "ramet_result_types" VALUES('activity	default	approve','{"type": "string"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	charge','{"type": "null"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	make','{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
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
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:24902',1.79862849099369072908e+09,1.79862849599550724032e+09,1,5.0);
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
COMMIT;
