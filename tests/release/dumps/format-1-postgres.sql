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
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');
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
INSERT INTO dumped_schema.fences VALUES (1, 57);
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f', 1, 1, 1798238797.9352374, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f', 3, 1, 1798238797.9605675, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f.14', 1, 1, 1798238797.9605675, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f.14', 3, 1, 1798238797.9686453, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f', 6, 1, 1798238797.9686453, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f.17', 1, 1, 1798238797.9686453, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 8d312335-448b-462b-ac6f-700d35ea2359 0.842152247476019 2026-12-25T22:46:37.968645+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62805459557d58f249141f.17', 3, 1, 1798238797.9765003, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 8d312335-448b-462b-ac6f-700d35ea2359 0.842152247476019 2026-12-25T22:46:37.968645+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236', 1, 1, 1798238797.9886818, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236', 3, 1, 1798238798.0111182, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236.14', 1, 1, 1798238798.0111182, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236.14', 3, 1, 1798238798.013426, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236', 6, 1, 1798238798.013426, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236.17', 1, 1, 1798238798.013426, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 6f04a69f-1355-4458-aa19-818b16a74d13 0.06958365105291409 2026-12-25T22:46:38.013426+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62809e21b16b9d92c39236.17', 3, 1, 1798238798.0205724, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 6f04a69f-1355-4458-aa19-818b16a74d13 0.06958365105291409 2026-12-25T22:46:38.013426+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff', 1, 1, 1798238798.0320642, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff', 3, 1, 1798238798.044273, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.14', 1, 1, 1798238798.044273, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.14', 3, 1, 1798238798.0508301, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff', 6, 1, 1798238798.0508301, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.17', 1, 1, 1798238798.0508301, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 0504f24f-8933-4ffc-b31a-16d637efb26c 0.9167745082162798 2026-12-25T22:46:38.050830+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.17', 3, 1, 1798238798.0619674, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 0504f24f-8933-4ffc-b31a-16d637efb26c 0.9167745082162798 2026-12-25T22:46:38.050830+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05', 1, 1, 1798238798.0803654, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05', 3, 1, 1798238798.1057901, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05.14', 1, 1, 1798238798.1057901, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05.14', 3, 1, 1798238798.1082926, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05', 6, 1, 1798238798.1082926, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05.17', 1, 1, 1798238798.1082926, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 54eb0368-bc1a-4609-8158-b330f33dbffa 0.9368093866381125 2026-12-25T22:46:38.108293+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05.17', 3, 1, 1798238798.1155903, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 54eb0368-bc1a-4609-8158-b330f33dbffa 0.9368093866381125 2026-12-25T22:46:38.108293+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62812c3fc6fb0d8a6ecda4', 1, 1, 1798238798.1280322, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62812c3fc6fb0d8a6ecda4', 3, 1, 1798238798.142678, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62812c3fc6fb0d8a6ecda4.14', 1, 1, 1798238798.142678, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af628149754ed4b4203f0113', 1, 1, 1798238798.15753, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af628149754ed4b4203f0113', 3, 1, 1798238798.1735709, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af628149754ed4b4203f0113.14', 1, 1, 1798238798.1735709, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281a1645e6c76546ef5e8', 1, 1, 1798238798.2435308, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281a1645e6c76546ef5e8', 3, 1, 1798238798.2607741, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281a1645e6c76546ef5e8.14', 1, 1, 1798238798.2607741, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281a1645e6c76546ef5e8.14', 3, 1, 1798238798.2642806, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281a1645e6c76546ef5e8', 6, 1, 1798238798.2642806, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf', 1, 1, 1798238798.3107522, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf', 3, 1, 1798238798.3247838, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf.14', 1, 1, 1798238798.3247838, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf.14', 3, 1, 1798238798.3362482, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf', 6, 1, 1798238798.3362482, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281e20ad62b6f3b0015bf', 8, 1, 1798238798.3408499, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62820a0d317edb9a3112a2', 1, 1, 1798238798.3520517, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62820a0d317edb9a3112a2', 3, 1, 1798238798.372541, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62820a0d317edb9a3112a2.14', 1, 1, 1798238798.372541, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62820a0d317edb9a3112a2.14', 3, 1, 1798238798.380411, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62820a0d317edb9a3112a2', 6, 1, 1798238798.380411, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af628149754ed4b4203f0113.14', 3, 1, 1798238798.1806118, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af628149754ed4b4203f0113', 6, 1, 1798238798.1806118, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281747462cce2a4d9836e', 1, 1, 1798238798.2046695, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281747462cce2a4d9836e', 3, 1, 1798238798.2198696, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281747462cce2a4d9836e.14', 1, 1, 1798238798.2198696, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281747462cce2a4d9836e.14', 3, 1, 1798238798.223315, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281747462cce2a4d9836e', 6, 1, 1798238798.223315, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281c157c41c6f4ee29e93', 1, 1, 1798238798.280777, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281c157c41c6f4ee29e93', 3, 1, 1798238798.2965326, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281c157c41c6f4ee29e93.14', 1, 1, 1798238798.2965326, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281c157c41c6f4ee29e93.14', 3, 1, 1798238798.3003397, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6281c157c41c6f4ee29e93', 6, 1, 1798238798.3003397, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43', 3, 1, 1798238798.464202, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43.14', 1, 1, 1798238798.464202, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43.14', 3, 1, 1798238798.4722555, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43', 6, 1, 1798238798.4722555, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43.14', 8, 1, 1798238798.4748082, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43', 9, 1, 1798238798.4748082, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 1, 1, 1798238798.5183024, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867', 1, 1, 1798238798.5353599, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05', 11, 1, 1798238798.5967233, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6', 1, 1, 1798238798.3924463, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6', 3, 1, 1798238798.412525, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6.14', 1, 1, 1798238798.412525, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6.14', 3, 1, 1798238798.420388, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6', 6, 1, 1798238798.420388, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6.14', 8, 1, 1798238798.4306912, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6', 9, 1, 1798238798.4306912, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282342df727221caa37a6', 11, 1, 1798238798.4347012, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43', 1, 1, 1798238798.449008, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62826f5a6740c3db176b43', 11, 1, 1798238798.4813392, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af62829c5af4289afd94727b', 1, 1, 1798238798.4962866, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 3, 1, 1798238798.5484102, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 5, 2, 1798238798.5484102, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867', 3, 1, 1798238798.5484102, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867.14', 1, 1, 1798238798.5484102, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867.15', 1, 1, 1798238798.5484102, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 8, 2, 1798238798.5604708, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 10, 3, 1798238798.5604708, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867.14', 3, 1, 1798238798.5604708, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867.15', 3, 1, 1798238798.5604708, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b812fc08f8765b4867', 8, 1, 1798238798.5604708, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6282b214cad7eb52846d1b', 13, 3, 1798238798.5640502, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05', 9, 1, 1798238798.584061, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280f926bd9b96b54d9b05.17', 4, 1, 1798238798.584061, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff', 9, 1, 1798238798.620188, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.17', 4, 1, 1798238798.620188, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2af6280ca3b0c3aee5d4ca8ff.17', 1798238798.633714, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2af62809e21b16b9d92c39236.17', 1798238798.7050412, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2af62805459557d58f249141f', 'running', '', 'tree', '', 0, 1798238797.9080882, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62805459557d58f249141f","id":"running","workflow":"tree","version":1,"queue":"default","at":1798238797.9080882,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62805459557d58f249141f.14', 'running|leaf|0', '', 'leaf', '1a2af62805459557d58f249141f', 4, 1798238797.9605675, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238797.9686453, NULL, NULL, NULL, '{"key":"1a2af62805459557d58f249141f.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238797.9605675,"rules":{},"parent":{"key":"1a2af62805459557d58f249141f","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62805459557d58f249141f.17', 'running|waiter|0', '', 'waiter', '1a2af62805459557d58f249141f', 7, 1798238797.9686453, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62805459557d58f249141f.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798238797.9686453,"rules":{},"parent":{"key":"1a2af62805459557d58f249141f","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62809e21b16b9d92c39236', 'signalled', '', 'tree', '', 0, 1798238797.9822881, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62809e21b16b9d92c39236","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798238797.9822881,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62809e21b16b9d92c39236.14', 'signalled|leaf|0', '', 'leaf', '1a2af62809e21b16b9d92c39236', 4, 1798238798.0111182, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.013426, NULL, NULL, NULL, '{"key":"1a2af62809e21b16b9d92c39236.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.0111182,"rules":{},"parent":{"key":"1a2af62809e21b16b9d92c39236","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62809e21b16b9d92c39236.17', 'signalled|waiter|0', '', 'waiter', '1a2af62809e21b16b9d92c39236', 7, 1798238798.013426, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62809e21b16b9d92c39236.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798238798.013426,"rules":{},"parent":{"key":"1a2af62809e21b16b9d92c39236","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.14', 'suspended|leaf|0', '', 'leaf', '1a2af6280ca3b0c3aee5d4ca8ff', 4, 1798238798.044273, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.0508301, NULL, NULL, NULL, '{"key":"1a2af6280ca3b0c3aee5d4ca8ff.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.044273,"rules":{},"parent":{"key":"1a2af6280ca3b0c3aee5d4ca8ff","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280f926bd9b96b54d9b05.14', 'terminated|leaf|0', '', 'leaf', '1a2af6280f926bd9b96b54d9b05', 4, 1798238798.1057901, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.1082926, NULL, NULL, NULL, '{"key":"1a2af6280f926bd9b96b54d9b05.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.1057901,"rules":{},"parent":{"key":"1a2af6280f926bd9b96b54d9b05","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280ca3b0c3aee5d4ca8ff', 'suspended', '', 'tree', '', 0, 1798238798.0267985, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6280ca3b0c3aee5d4ca8ff","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798238798.0267985,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62812c3fc6fb0d8a6ecda4', 'attempt', '', 'tree', '', 0, 1798238798.1246545, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62812c3fc6fb0d8a6ecda4","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798238798.1246545,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62812c3fc6fb0d8a6ecda4.14', 'attempt|leaf|0', '', 'leaf', '1a2af62812c3fc6fb0d8a6ecda4', 4, 1798238798.142678, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af62812c3fc6fb0d8a6ecda4.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.142678,"rules":{},"parent":{"key":"1a2af62812c3fc6fb0d8a6ecda4","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280ca3b0c3aee5d4ca8ff.17', 'suspended|waiter|0', '', 'waiter', '1a2af6280ca3b0c3aee5d4ca8ff', 7, 1798238798.0508301, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6280ca3b0c3aee5d4ca8ff.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798238798.0508301,"rules":{},"parent":{"key":"1a2af6280ca3b0c3aee5d4ca8ff","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af628149754ed4b4203f0113.14', 'compensating|leaf|0', '', 'leaf', '1a2af628149754ed4b4203f0113', 4, 1798238798.1735709, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af628149754ed4b4203f0113.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.1735709,"rules":{},"parent":{"key":"1a2af628149754ed4b4203f0113","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af628149754ed4b4203f0113', 'compensating', '', 'tree', '', 0, 1798238798.1538577, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af628149754ed4b4203f0113","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798238798.1538577,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281a1645e6c76546ef5e8.14', 'hibernating|leaf|0', '', 'leaf', '1a2af6281a1645e6c76546ef5e8', 4, 1798238798.2607741, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.2642806, NULL, NULL, NULL, '{"key":"1a2af6281a1645e6c76546ef5e8.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.2607741,"rules":{},"parent":{"key":"1a2af6281a1645e6c76546ef5e8","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281a1645e6c76546ef5e8', 'hibernating', '', 'tree', '', 0, 1798238798.2418764, 0, 0, 0, 0, NULL, 4951838798.26428, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6281a1645e6c76546ef5e8","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798238798.2418764,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281e20ad62b6f3b0015bf', 'back-off', '', 'tree', '', 0, 1798238798.3068502, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6281e20ad62b6f3b0015bf","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798238798.3068502,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281e20ad62b6f3b0015bf.14', 'back-off|leaf|0', '', 'leaf', '1a2af6281e20ad62b6f3b0015bf', 4, 1798238798.3247838, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.3362482, NULL, NULL, NULL, '{"key":"1a2af6281e20ad62b6f3b0015bf.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.3247838,"rules":{},"parent":{"key":"1a2af6281e20ad62b6f3b0015bf","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62820a0d317edb9a3112a2.14', 'completed|leaf|0', '', 'leaf', '1a2af62820a0d317edb9a3112a2', 4, 1798238798.372541, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.380411, NULL, NULL, NULL, '{"key":"1a2af62820a0d317edb9a3112a2.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.372541,"rules":{},"parent":{"key":"1a2af62820a0d317edb9a3112a2","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62820a0d317edb9a3112a2', 'completed', '', 'tree', '', 0, 1798238798.3464658, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.380411, NULL, NULL, NULL, '{"key":"1a2af62820a0d317edb9a3112a2","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798238798.3464658,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282342df727221caa37a6', 'failed', '', 'tree', '', 0, 1798238798.3884766, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798238798.4347012, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af6282342df727221caa37a6","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798238798.3884766,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281747462cce2a4d9836e.14', 'timer|leaf|0', '', 'leaf', '1a2af6281747462cce2a4d9836e', 4, 1798238798.2198696, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.223315, NULL, NULL, NULL, '{"key":"1a2af6281747462cce2a4d9836e.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.2198696,"rules":{},"parent":{"key":"1a2af6281747462cce2a4d9836e","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281747462cce2a4d9836e', 'timer', '', 'tree', '', 0, 1798238798.1963964, 0, 0, 0, 0, NULL, 1798238818.223315, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6281747462cce2a4d9836e","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798238798.1963964,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281c157c41c6f4ee29e93.14', 'deadline|leaf|0', '', 'leaf', '1a2af6281c157c41c6f4ee29e93', 4, 1798238798.2965326, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.3003397, NULL, NULL, NULL, '{"key":"1a2af6281c157c41c6f4ee29e93.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.2965326,"rules":{},"parent":{"key":"1a2af6281c157c41c6f4ee29e93","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6281c157c41c6f4ee29e93', 'deadline', '', 'tree', '', 0, 1798238798.273023, 0, 0, 0, 0, NULL, 1798238818.273023, 1798238818.273023, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6281c157c41c6f4ee29e93","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798238798.273023,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62826f5a6740c3db176b43.14', 'stranded|leaf|0', '', 'leaf', '1a2af62826f5a6740c3db176b43', 4, 1798238798.464202, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798238798.4748082, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af62826f5a6740c3db176b43.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.464202,"rules":{},"parent":{"key":"1a2af62826f5a6740c3db176b43","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282b214cad7eb52846d1b', 'continued', '', 'laps', '', 0, 1798238798.5140302, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6282b214cad7eb52846d1b","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798238798.5140302,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282342df727221caa37a6.14', 'failed|leaf|0', '', 'leaf', '1a2af6282342df727221caa37a6', 4, 1798238798.412525, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798238798.4306912, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af6282342df727221caa37a6.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.412525,"rules":{},"parent":{"key":"1a2af6282342df727221caa37a6","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62826f5a6740c3db176b43', 'stranded', '', 'tree', '', 0, 1798238798.4475513, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798238798.4813392, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af62826f5a6740c3db176b43","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798238798.4475513,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af62829c5af4289afd94727b', 'expired', '', 'short_lived', '', 0, 1798238798.4928906, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798238798.4962866, 1798238818.4962866, NULL, NULL, '{"key":"1a2af62829c5af4289afd94727b","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798238798.4928906,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282b812fc08f8765b4867', 'graph', '', 'graph', '', 0, 1798238798.5212774, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6282b812fc08f8765b4867","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798238798.5212774,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282b812fc08f8765b4867.14', 'graph|each|0', '', 'leaf', '1a2af6282b812fc08f8765b4867', 4, 1798238798.5484102, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.5604708, NULL, NULL, NULL, '{"key":"1a2af6282b812fc08f8765b4867.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798238798.5484102,"rules":{},"parent":{"key":"1a2af6282b812fc08f8765b4867","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6282b812fc08f8765b4867.15', 'graph|each|1', '', 'leaf', '1a2af6282b812fc08f8765b4867', 5, 1798238798.5484102, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798238798.5604708, NULL, NULL, NULL, '{"key":"1a2af6282b812fc08f8765b4867.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798238798.5484102,"rules":{},"parent":{"key":"1a2af6282b812fc08f8765b4867","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280f926bd9b96b54d9b05.17', 'terminated|waiter|0', '', 'waiter', '1a2af6280f926bd9b96b54d9b05', 7, 1798238798.1082926, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798238798.584061, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2af6280f926bd9b96b54d9b05.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798238798.1082926,"rules":{},"parent":{"key":"1a2af6280f926bd9b96b54d9b05","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter 54eb0368-bc1a-4609-8158-b330f33dbffa 0.9368093866381125 2026-12-25T22:46:38.108293+00:00\""],null],"result":"{\"name\":\"terminated waiter 54eb0368-bc1a-4609-8158-b330f33dbffa 0.9368093866381125 2026-12-25T22:46:38.108293+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6280f926bd9b96b54d9b05', 'terminated', '', 'tree', '', 0, 1798238798.073692, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798238798.584061, NULL, NULL, 'an emergency', '{"key":"1a2af6280f926bd9b96b54d9b05","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798238798.073692,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2af6280f926bd9b96b54d9b05.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af6283917815dc2968cc2c55', 'pending', '', 'tree', '', 0, 1798238798.7374418, 0, 0, 0, 0, NULL, 1798238798.7374418, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af6283917815dc2968cc2c55","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798238798.7374418,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null]');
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
INSERT INTO dumped_schema.receipts VALUES ('1a2af6282f34f825c932c65b1e5');
INSERT INTO dumped_schema.receipts VALUES ('1a2af628314135e79f31d1aa0c0');
INSERT INTO dumped_schema.receipts VALUES ('1a2af6283290db2c9627c0fabcb');
INSERT INTO dumped_schema.receipts VALUES ('1a2af628371356f76a7ec84e0b7');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:32542', 1798238797.897267, 1798238802.925953);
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
