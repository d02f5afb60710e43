SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA dumped_schema;
CREATE TABLE dumped_schema.ended_runs (
    key text NOT NULL COLLATE pg_catalog."C",
    until_seq bigint NOT NULL,
    expires_at double precision NOT NULL,
    carried text NOT NULL
);
CREATE TABLE dumped_schema.fences (
    worker bigint NOT NULL,
    batch bigint NOT NULL
);
CREATE TABLE dumped_schema.history (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    run bigint NOT NULL,
    at double precision NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    events text NOT NULL
);
CREATE TABLE dumped_schema.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    at double precision NOT NULL,
    steers integer NOT NULL,
    binding integer NOT NULL,
    parked integer NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    message text NOT NULL
);
ALTER TABLE dumped_schema.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dumped_schema.instances (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    retired text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    parent_key text NOT NULL COLLATE pg_catalog."C",
    parent_call bigint NOT NULL,
    created_at double precision NOT NULL,
    priority integer NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    swept_until bigint DEFAULT 0 NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    owner bigint,
    not_before double precision,
    deadline double precision,
    need text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    compensation text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    version bigint NOT NULL,
    listening integer NOT NULL,
    has_effects integer NOT NULL,
    live_from bigint NOT NULL,
    closed_at double precision,
    expires_at double precision,
    blocked text,
    cause text,
    start text NOT NULL,
    memo text,
    patches text,
    stranded text,
    failure text,
    published text,
    output text,
    input text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000', fillfactor='50');
CREATE TABLE dumped_schema.meta (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.offers (
    worker bigint NOT NULL,
    need text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.receipts (
    token text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.shapes (
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    shape text NOT NULL
);
CREATE TABLE dumped_schema.tasks (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    need text COLLATE pg_catalog."C",
    owner bigint,
    queued_at double precision NOT NULL,
    began integer NOT NULL,
    recall integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    task text NOT NULL
);
CREATE TABLE dumped_schema.workers (
    id bigint NOT NULL,
    name text NOT NULL,
    started_at double precision NOT NULL,
    expires_at double precision NOT NULL
);
ALTER TABLE dumped_schema.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO dumped_schema.fences VALUES (1, 56);
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945', 1, 1, 1798260579.4293244, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945', 3, 1, 1798260579.4400241, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945.14', 1, 1, 1798260579.4400241, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945.14', 3, 1, 1798260579.443438, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945', 6, 1, 1798260579.443438, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945.17', 1, 1, 1798260579.443438, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter f1870352-740b-4125-9868-2baa8f4d9367 0.005258220355414678 2026-12-26T04:49:39.443438+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc5409994d50fe214945.17', 3, 1, 1798260579.4471586, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter f1870352-740b-4125-9868-2baa8f4d9367 0.005258220355414678 2026-12-26T04:49:39.443438+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862', 1, 1, 1798260579.462055, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862', 3, 1, 1798260579.4752352, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862.14', 1, 1, 1798260579.4752352, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862.14', 3, 1, 1798260579.4784157, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862', 6, 1, 1798260579.4784157, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862.17', 1, 1, 1798260579.4784157, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 11567daa-c9f4-4ec7-8c1b-c85d31476b98 0.23281103654347957 2026-12-26T04:49:39.478416+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc83537bde9c217e3862.17', 3, 1, 1798260579.482227, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 11567daa-c9f4-4ec7-8c1b-c85d31476b98 0.23281103654347957 2026-12-26T04:49:39.478416+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0', 1, 1, 1798260579.489535, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0', 3, 1, 1798260579.4975214, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0.14', 1, 1, 1798260579.4975214, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0.14', 3, 1, 1798260579.4999595, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0', 6, 1, 1798260579.4999595, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0.17', 1, 1, 1798260579.4999595, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 9dc5007e-d0b5-4027-a737-4f007e75ac62 0.2286992630350001 2026-12-26T04:49:39.499959+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0.17', 3, 1, 1798260579.5027618, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 9dc5007e-d0b5-4027-a737-4f007e75ac62 0.2286992630350001 2026-12-26T04:49:39.499959+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d', 1, 1, 1798260579.5080307, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d', 3, 1, 1798260579.5148335, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d.14', 1, 1, 1798260579.5148335, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d.14', 3, 1, 1798260579.5168154, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d', 6, 1, 1798260579.5168154, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d.17', 1, 1, 1798260579.5168154, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter fa170ad0-fb72-43bf-9e52-54531e64b6a9 0.44412386364030654 2026-12-26T04:49:39.516815+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d.17', 3, 1, 1798260579.520018, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter fa170ad0-fb72-43bf-9e52-54531e64b6a9 0.44412386364030654 2026-12-26T04:49:39.516815+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcc2739edb5bc1792e59', 1, 1, 1798260579.5231266, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcc2739edb5bc1792e59', 3, 1, 1798260579.5370626, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcc2739edb5bc1792e59.14', 1, 1, 1798260579.5370626, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcdb36af24b47e170dc0', 1, 1, 1798260579.5492814, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcdb36af24b47e170dc0', 3, 1, 1798260579.5551624, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcdb36af24b47e170dc0.14', 1, 1, 1798260579.5551624, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcdb36af24b47e170dc0.14', 3, 1, 1798260579.5567925, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcdb36af24b47e170dc0', 6, 1, 1798260579.5567925, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedceb61aa8f8363003007', 1, 1, 1798260579.5648284, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedceb61aa8f8363003007', 3, 1, 1798260579.5728567, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedceb61aa8f8363003007.14', 1, 1, 1798260579.5728567, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedceb61aa8f8363003007.14', 3, 1, 1798260579.5754282, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedceb61aa8f8363003007', 6, 1, 1798260579.5754282, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd0679621c8d6440903b', 1, 1, 1798260579.5920806, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd0679621c8d6440903b', 3, 1, 1798260579.597142, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd0679621c8d6440903b.14', 1, 1, 1798260579.597142, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd0679621c8d6440903b.14', 3, 1, 1798260579.5983853, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd0679621c8d6440903b', 6, 1, 1798260579.5983853, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd186d691bb300ccac96', 1, 1, 1798260579.6105657, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd186d691bb300ccac96', 3, 1, 1798260579.6189382, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd186d691bb300ccac96.14', 1, 1, 1798260579.6189382, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd186d691bb300ccac96.14', 3, 1, 1798260579.62174, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd186d691bb300ccac96', 6, 1, 1798260579.62174, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14', 1, 1, 1798260579.6277673, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41.14', 8, 1, 1798260579.6989365, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14', 3, 1, 1798260579.6334848, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14.14', 1, 1, 1798260579.6334848, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14.14', 3, 1, 1798260579.6384304, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14', 6, 1, 1798260579.6384304, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd2a44f31f216c008f14', 8, 1, 1798260579.6463993, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd4c11c26b4af1d9d303', 1, 1, 1798260579.6644945, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd4c11c26b4af1d9d303', 3, 1, 1798260579.6722982, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd4c11c26b4af1d9d303.14', 1, 1, 1798260579.6722982, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd4c11c26b4af1d9d303.14', 3, 1, 1798260579.6759043, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd4c11c26b4af1d9d303', 6, 1, 1798260579.6759043, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41', 1, 1, 1798260579.68311, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41', 3, 1, 1798260579.689771, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41.14', 1, 1, 1798260579.689771, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41.14', 3, 1, 1798260579.6936533, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41', 6, 1, 1798260579.6936533, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d', 9, 1, 1798260579.8037963, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d.17', 4, 1, 1798260579.8037963, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedcb14f8aaeae131e032d', 11, 1, 1798260579.8107493, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41', 9, 1, 1798260579.6989365, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd617aac596bd4720a41', 11, 1, 1798260579.7024794, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf', 1, 1, 1798260579.7148771, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf', 3, 1, 1798260579.7222867, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf.14', 1, 1, 1798260579.7222867, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf.14', 3, 1, 1798260579.7239947, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf', 6, 1, 1798260579.7239947, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf.14', 8, 1, 1798260579.7262, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf', 9, 1, 1798260579.7262, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd811da57772069328cf', 11, 1, 1798260579.7289946, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedd9f0f34b6eb3eec2d94', 1, 1, 1798260579.7455435, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0', 9, 1, 1798260579.822925, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedc9f165baacd50531ae0.17', 4, 1, 1798260579.822925, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 1, 1, 1798260579.7552555, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db', 1, 1, 1798260579.7606666, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 3, 1, 1798260579.7606666, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 5, 2, 1798260579.7606666, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db', 3, 1, 1798260579.770511, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db.14', 1, 1, 1798260579.770511, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db.15', 1, 1, 1798260579.770511, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 8, 2, 1798260579.770511, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 10, 3, 1798260579.770511, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aedda9586744e526e8e345', 13, 3, 1798260579.773773, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db.14', 3, 1, 1798260579.773773, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db.15', 3, 1, 1798260579.773773, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b0aeddab7348756827c939db', 8, 1, 1798260579.773773, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2b0aedc9f165baacd50531ae0.17', 1798260579.833647, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2b0aedc83537bde9c217e3862.17', 1798260579.887199, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc5409994d50fe214945', 'running', '', 'tree', '', 0, 1798260579.4128428, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc5409994d50fe214945","id":"running","workflow":"tree","version":1,"queue":"default","at":1798260579.4128428,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc5409994d50fe214945.14', 'running|leaf|0', '', 'leaf', '1a2b0aedc5409994d50fe214945', 4, 1798260579.4400241, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.443438, NULL, NULL, NULL, '{"key":"1a2b0aedc5409994d50fe214945.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.4400241,"rules":{},"parent":{"key":"1a2b0aedc5409994d50fe214945","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc5409994d50fe214945.17', 'running|waiter|0', '', 'waiter', '1a2b0aedc5409994d50fe214945', 7, 1798260579.443438, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc5409994d50fe214945.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798260579.443438,"rules":{},"parent":{"key":"1a2b0aedc5409994d50fe214945","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc83537bde9c217e3862', 'signalled', '', 'tree', '', 0, 1798260579.4596918, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc83537bde9c217e3862","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798260579.4596918,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc83537bde9c217e3862.14', 'signalled|leaf|0', '', 'leaf', '1a2b0aedc83537bde9c217e3862', 4, 1798260579.4752352, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.4784157, NULL, NULL, NULL, '{"key":"1a2b0aedc83537bde9c217e3862.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.4752352,"rules":{},"parent":{"key":"1a2b0aedc83537bde9c217e3862","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc9f165baacd50531ae0.14', 'suspended|leaf|0', '', 'leaf', '1a2b0aedc9f165baacd50531ae0', 4, 1798260579.4975214, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.4999595, NULL, NULL, NULL, '{"key":"1a2b0aedc9f165baacd50531ae0.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.4975214,"rules":{},"parent":{"key":"1a2b0aedc9f165baacd50531ae0","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc9f165baacd50531ae0', 'suspended', '', 'tree', '', 0, 1798260579.4873734, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc9f165baacd50531ae0","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798260579.4873734,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc83537bde9c217e3862.17', 'signalled|waiter|0', '', 'waiter', '1a2b0aedc83537bde9c217e3862', 7, 1798260579.4784157, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc83537bde9c217e3862.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798260579.4784157,"rules":{},"parent":{"key":"1a2b0aedc83537bde9c217e3862","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcb14f8aaeae131e032d.14', 'terminated|leaf|0', '', 'leaf', '1a2b0aedcb14f8aaeae131e032d', 4, 1798260579.5148335, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.5168154, NULL, NULL, NULL, '{"key":"1a2b0aedcb14f8aaeae131e032d.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.5148335,"rules":{},"parent":{"key":"1a2b0aedcb14f8aaeae131e032d","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcb14f8aaeae131e032d', 'terminated', '', 'tree', '', 0, 1798260579.505957, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798260579.8037963, NULL, NULL, 'an emergency', '{"key":"1a2b0aedcb14f8aaeae131e032d","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798260579.505957,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b0aedcb14f8aaeae131e032d.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd811da57772069328cf.14', 'stranded|leaf|0', '', 'leaf', '1a2b0aedd811da57772069328cf', 4, 1798260579.7222867, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798260579.7262, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedd811da57772069328cf.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.7222867,"rules":{},"parent":{"key":"1a2b0aedd811da57772069328cf","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd811da57772069328cf', 'stranded', '', 'tree', '', 0, 1798260579.7132761, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798260579.7289946, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedd811da57772069328cf","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798260579.7132761,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd9f0f34b6eb3eec2d94', 'expired', '', 'short_lived', '', 0, 1798260579.7431662, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798260579.7455435, 1798260599.7455435, NULL, NULL, '{"key":"1a2b0aedd9f0f34b6eb3eec2d94","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798260579.7431662,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedc9f165baacd50531ae0.17', 'suspended|waiter|0', '', 'waiter', '1a2b0aedc9f165baacd50531ae0', 7, 1798260579.4999595, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedc9f165baacd50531ae0.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798260579.4999595,"rules":{},"parent":{"key":"1a2b0aedc9f165baacd50531ae0","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aeddab7348756827c939db', 'graph', '', 'graph', '', 0, 1798260579.755508, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aeddab7348756827c939db","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798260579.755508,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedceb61aa8f8363003007.14', 'timer|leaf|0', '', 'leaf', '1a2b0aedceb61aa8f8363003007', 4, 1798260579.5728567, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.5754282, NULL, NULL, NULL, '{"key":"1a2b0aedceb61aa8f8363003007.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.5728567,"rules":{},"parent":{"key":"1a2b0aedceb61aa8f8363003007","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd0679621c8d6440903b', 'hibernating', '', 'tree', '', 0, 1798260579.5906184, 0, 0, 0, 0, NULL, 4951860579.598385, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedd0679621c8d6440903b","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798260579.5906184,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcb14f8aaeae131e032d.17', 'terminated|waiter|0', '', 'waiter', '1a2b0aedcb14f8aaeae131e032d', 7, 1798260579.5168154, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798260579.8037963, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2b0aedcb14f8aaeae131e032d.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798260579.5168154,"rules":{},"parent":{"key":"1a2b0aedcb14f8aaeae131e032d","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter fa170ad0-fb72-43bf-9e52-54531e64b6a9 0.44412386364030654 2026-12-26T04:49:39.516815+00:00\""],null],"result":"{\"name\":\"terminated waiter fa170ad0-fb72-43bf-9e52-54531e64b6a9 0.44412386364030654 2026-12-26T04:49:39.516815+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcc2739edb5bc1792e59', 'attempt', '', 'tree', '', 0, 1798260579.5220363, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedcc2739edb5bc1792e59","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798260579.5220363,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcc2739edb5bc1792e59.14', 'attempt|leaf|0', '', 'leaf', '1a2b0aedcc2739edb5bc1792e59', 4, 1798260579.5370626, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedcc2739edb5bc1792e59.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.5370626,"rules":{},"parent":{"key":"1a2b0aedcc2739edb5bc1792e59","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcdb36af24b47e170dc0.14', 'compensating|leaf|0', '', 'leaf', '1a2b0aedcdb36af24b47e170dc0', 4, 1798260579.5551624, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedcdb36af24b47e170dc0.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.5551624,"rules":{},"parent":{"key":"1a2b0aedcdb36af24b47e170dc0","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedcdb36af24b47e170dc0', 'compensating', '', 'tree', '', 0, 1798260579.547942, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedcdb36af24b47e170dc0","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798260579.547942,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedceb61aa8f8363003007', 'timer', '', 'tree', '', 0, 1798260579.563412, 0, 0, 0, 0, NULL, 1798260599.5754282, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedceb61aa8f8363003007","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798260579.563412,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedda9586744e526e8e345', 'continued', '', 'laps', '', 0, 1798260579.754019, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedda9586744e526e8e345","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798260579.754019,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd0679621c8d6440903b.14', 'hibernating|leaf|0', '', 'leaf', '1a2b0aedd0679621c8d6440903b', 4, 1798260579.597142, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.5983853, NULL, NULL, NULL, '{"key":"1a2b0aedd0679621c8d6440903b.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.597142,"rules":{},"parent":{"key":"1a2b0aedd0679621c8d6440903b","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd186d691bb300ccac96.14', 'deadline|leaf|0', '', 'leaf', '1a2b0aedd186d691bb300ccac96', 4, 1798260579.6189382, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.62174, NULL, NULL, NULL, '{"key":"1a2b0aedd186d691bb300ccac96.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.6189382,"rules":{},"parent":{"key":"1a2b0aedd186d691bb300ccac96","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd186d691bb300ccac96', 'deadline', '', 'tree', '', 0, 1798260579.6087246, 0, 0, 0, 0, NULL, 1798260599.6087246, 1798260599.6087246, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedd186d691bb300ccac96","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798260579.6087246,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd2a44f31f216c008f14', 'back-off', '', 'tree', '', 0, 1798260579.6267457, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aedd2a44f31f216c008f14","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798260579.6267457,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd2a44f31f216c008f14.14', 'back-off|leaf|0', '', 'leaf', '1a2b0aedd2a44f31f216c008f14', 4, 1798260579.6334848, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.6384304, NULL, NULL, NULL, '{"key":"1a2b0aedd2a44f31f216c008f14.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.6334848,"rules":{},"parent":{"key":"1a2b0aedd2a44f31f216c008f14","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd4c11c26b4af1d9d303.14', 'completed|leaf|0', '', 'leaf', '1a2b0aedd4c11c26b4af1d9d303', 4, 1798260579.6722982, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.6759043, NULL, NULL, NULL, '{"key":"1a2b0aedd4c11c26b4af1d9d303.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.6722982,"rules":{},"parent":{"key":"1a2b0aedd4c11c26b4af1d9d303","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd4c11c26b4af1d9d303', 'completed', '', 'tree', '', 0, 1798260579.6602569, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.6759043, NULL, NULL, NULL, '{"key":"1a2b0aedd4c11c26b4af1d9d303","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798260579.6602569,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd617aac596bd4720a41.14', 'failed|leaf|0', '', 'leaf', '1a2b0aedd617aac596bd4720a41', 4, 1798260579.689771, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798260579.6989365, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedd617aac596bd4720a41.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.689771,"rules":{},"parent":{"key":"1a2b0aedd617aac596bd4720a41","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aedd617aac596bd4720a41', 'failed', '', 'tree', '', 0, 1798260579.681602, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798260579.7024794, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b0aedd617aac596bd4720a41","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798260579.681602,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aeddab7348756827c939db.14', 'graph|each|0', '', 'leaf', '1a2b0aeddab7348756827c939db', 4, 1798260579.770511, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.773773, NULL, NULL, NULL, '{"key":"1a2b0aeddab7348756827c939db.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798260579.770511,"rules":{},"parent":{"key":"1a2b0aeddab7348756827c939db","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aeddab7348756827c939db.15', 'graph|each|1', '', 'leaf', '1a2b0aeddab7348756827c939db', 5, 1798260579.770511, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798260579.773773, NULL, NULL, NULL, '{"key":"1a2b0aeddab7348756827c939db.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798260579.770511,"rules":{},"parent":{"key":"1a2b0aeddab7348756827c939db","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b0aede56266c64cbe7d433d7', 'pending', '', 'tree', '', 0, 1798260579.9267678, 0, 0, 0, 0, NULL, 1798260579.9267678, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b0aede56266c64cbe7d433d7","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798260579.9267678,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.meta VALUES ('format', '1');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	flaky');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/summarise');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	graph	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	graph	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	laps	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	laps	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	leaf	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	leaf	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	short_lived	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	short_lived	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	tree	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	tree	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	waiter	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	waiter	1');
INSERT INTO dumped_schema.receipts VALUES ('1a2b0aeddd4065e903bf1c5753d');
INSERT INTO dumped_schema.receipts VALUES ('1a2b0aeddeb0f45402da3854878');
INSERT INTO dumped_schema.receipts VALUES ('1a2b0aeddf9284c7b259a1c1803');
INSERT INTO dumped_schema.receipts VALUES ('1a2b0aede2f4d57d475e6073932');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:18273', 1798260579.405077, 1798260584.420121);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 5, true);
SELECT pg_catalog.setval('dumped_schema.workers_id_seq', 1, true);
ALTER TABLE ONLY dumped_schema.ended_runs
    ADD CONSTRAINT ended_runs_pkey PRIMARY KEY (key, until_seq);
ALTER TABLE ONLY dumped_schema.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY dumped_schema.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (key, seq);
ALTER TABLE ONLY dumped_schema.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY dumped_schema.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (worker, need);
ALTER TABLE ONLY dumped_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (token);
ALTER TABLE ONLY dumped_schema.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.ended_runs USING btree (expires_at);
CREATE INDEX inbox_by_target ON dumped_schema.inbox USING btree (target);
CREATE INDEX inbox_unread ON dumped_schema.inbox USING btree (binding DESC, id) WHERE (parked = 0);
CREATE INDEX instances_blocked ON dumped_schema.instances USING btree (key) WHERE (blocked IS NOT NULL);
CREATE INDEX instances_by_compensation ON dumped_schema.instances USING btree (compensation, key) WHERE (compensation <> 'none'::text);
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE ((deadline IS NOT NULL) AND (owner IS NULL));
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key) WHERE (parent_key IS NOT NULL);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, priority, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, queued_at) WHERE ((owner IS NULL) AND (crashes < 3));
