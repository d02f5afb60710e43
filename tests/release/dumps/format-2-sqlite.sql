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
CREATE TABLE ramet_ended_runs (
    key TEXT NOT NULL,
    until_seq BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    carried TEXT NOT NULL,                -- the calls of the children that were still open
    PRIMARY KEY (key, until_seq)
);
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,57);
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    codec INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e',1,1,1.79831920574838900568e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e',3,1,1.79831920577307391171e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e.14',1,1,1.79831920577307391171e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e.14',3,1,1.79831920578462409968e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e',6,1,1.79831920578462409968e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e.17',1,1,1.79831920578462409968e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 005a9c95-4af8-4f72-a541-6ddad5c47992 0.2546331801853977 2026-12-26T21:06:45.784624+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6d5b3793478bc3c1b10e.17',3,1,1.79831920579428720472e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 005a9c95-4af8-4f72-a541-6ddad5c47992 0.2546331801853977 2026-12-26T21:06:45.784624+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1',1,1,1.7983192058260483742e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1',3,1,1.798319205840972662e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1.14',1,1,1.798319205840972662e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1.14',3,1,1.79831920585117864606e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1',6,1,1.79831920585117864606e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1.17',1,1,1.79831920585117864606e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter d082e0f1-8b64-4a64-988f-d123cb840221 0.5787151732430094 2026-12-26T21:06:45.851179+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6dba4d90bfa8f2e110e1.17',3,1,1.79831920587716531751e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter d082e0f1-8b64-4a64-988f-d123cb840221 0.5787151732430094 2026-12-26T21:06:45.851179+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a',1,1,1.79831920590784454343e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a',3,1,1.79831920593420624735e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a.14',1,1,1.79831920593420624735e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a.14',3,1,1.79831920594700264931e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a',6,1,1.79831920594700264931e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a.17',1,1,1.79831920594700264931e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter f886b238-1a72-45cb-9e09-f86944937288 0.6649869623328796 2026-12-26T21:06:45.947003+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a.17',3,1,1.79831920596652293205e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter f886b238-1a72-45cb-9e09-f86944937288 0.6649869623328796 2026-12-26T21:06:45.947003+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e',1,1,1.79831920598614239696e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e',3,1,1.79831920599654626839e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e.14',1,1,1.79831920599654626839e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e.14',3,1,1.79831920600456714631e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e',6,1,1.79831920600456714631e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e.17',1,1,1.79831920600456714631e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter d24013a3-b4d3-4dc0-9a82-ed1ee4ee672b 0.7486473772190473 2026-12-26T21:06:46.004567+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e.17',3,1,1.79831920601291704174e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter d24013a3-b4d3-4dc0-9a82-ed1ee4ee672b 0.7486473772190473 2026-12-26T21:06:46.004567+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e8b360a3013b5a2283d',1,1,1.79831920604641580583e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e8b360a3013b5a2283d',3,1,1.79831920606551647189e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e8b360a3013b5a2283d.14',1,1,1.79831920606551647189e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ebb74dfc0c8269f3481',1,1,1.79831920608294916147e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ebb74dfc0c8269f3481',3,1,1.79831920609348225596e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ebb74dfc0c8269f3481.14',1,1,1.79831920609348225596e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ebb74dfc0c8269f3481.14',3,1,1.79831920610178017617e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ebb74dfc0c8269f3481',6,1,1.79831920610178017617e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ee710c188ea5ce17b1f',1,1,1.79831920612409424786e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ee710c188ea5ce17b1f',3,1,1.79831920614007925987e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ee710c188ea5ce17b1f.14',1,1,1.79831920614007925987e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ee710c188ea5ce17b1f.14',3,1,1.79831920614818477626e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6ee710c188ea5ce17b1f',6,1,1.79831920614818477626e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f0d240e55132800fbfa',1,1,1.79831920616513514519e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f0d240e55132800fbfa',3,1,1.79831920617647099489e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f0d240e55132800fbfa.14',1,1,1.79831920617647099489e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f0d240e55132800fbfa.14',3,1,1.79831920618414735791e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f0d240e55132800fbfa',6,1,1.79831920618414735791e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f36069e061ce03334db',1,1,1.79831920620456242564e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f36069e061ce03334db',3,1,1.79831920623028635982e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f36069e061ce03334db.14',1,1,1.79831920623028635982e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f36069e061ce03334db.14',3,1,1.79831920623929977418e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f36069e061ce03334db',6,1,1.79831920623929977418e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495',1,1,1.79831920626347565653e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495',3,1,1.79831920628194403643e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495.14',1,1,1.79831920628194403643e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495.14',3,1,1.79831920629466056825e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495',6,1,1.79831920629466056825e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[]],"retry":{"initial":20.0}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6f69518eb45ff8d2c495',8,1,1.79831920630370330812e+09,0,'[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fa6356633b4607660c4',1,1,1.79831920631703329085e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fa6356633b4607660c4',3,1,1.79831920633458447458e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fa6356633b4607660c4.14',1,1,1.79831920633458447458e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fa6356633b4607660c4.14',3,1,1.79831920634446358686e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fa6356633b4607660c4',6,1,1.79831920634446358686e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277',1,1,1.79831920636949586867e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277',3,1,1.79831920638801383977e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277.14',1,1,1.79831920638801383977e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277.14',3,1,1.79831920640142345433e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277',6,1,1.79831920640142345433e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277.14',8,1,1.79831920642828750611e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277',9,1,1.79831920642828750611e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6fd83666c4e3c9913277',11,1,1.79831920643850088118e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b',1,1,1.79831920645126724237e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b',3,1,1.79831920646555471418e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b.14',1,1,1.79831920646555471418e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b.14',3,1,1.79831920647855472567e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b',6,1,1.79831920647855472567e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b.14',8,1,1.79831920650255227094e+09,0,'[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b',9,1,1.79831920650255227094e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d702f215e1e6b5cc94a0b',11,1,1.79831920651506376265e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d708028c508c8c2af3d5e',1,1,1.79831920653308057781e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',1,1,1.79831920655972743038e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6',1,1,1.79831920657895016676e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',3,1,1.79831920659636044501e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',5,2,1.79831920659636044501e+09,0,'[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6',3,1,1.79831920659636044501e+09,0,'[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[]],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[]],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.14',1,1,1.79831920659636044501e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.15',1,1,1.79831920659636044501e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',8,2,1.79831920661127448086e+09,0,'[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',10,3,1.79831920661127448086e+09,0,'[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.14',3,1,1.79831920661127448086e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.15',3,1,1.79831920661127448086e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d70a07bc0a7d33bfd6ae6',8,1,1.79831920661127448086e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d7097348acdfa26f00faa',13,3,1.79831920662274980546e+09,0,'[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e',9,1,1.79831920663300228119e+09,0,'[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e.17',4,1,1.79831920663300228119e+09,0,'[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e5b3fed332957e9835e',11,1,1798319206.64694,0,'[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a',9,1,1.79831920666715717313e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO "ramet_history" VALUES('1a2b42d6e0c49b5bc6956de020a.17',4,1,1.79831920666715717313e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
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
INSERT INTO "ramet_inbox" VALUES(4,'1a2b42d6e0c49b5bc6956de020a.17',1.79831920669114708895e+09,0,0,1,0,'{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO "ramet_inbox" VALUES(5,'1a2b42d6dba4d90bfa8f2e110e1.17',1.79831920672641181946e+09,0,0,0,0,'{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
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
, changed_memo TEXT);
INSERT INTO "ramet_instances" VALUES('1a2b42d6d5b3793478bc3c1b10e','running','','tree','',0,1.79831920572322320932e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6d5b3793478bc3c1b10e","id":"running","workflow":"tree","version":1,"queue":"default","at":1798319205.7232232,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"running"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6d5b3793478bc3c1b10e.14','running|leaf|0','','leaf','1a2b42d6d5b3793478bc3c1b10e',4,1.79831920577307391171e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920578462409968e+09,NULL,NULL,NULL,'{"key":"1a2b42d6d5b3793478bc3c1b10e.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319205.773074,"rules":{},"parent":{"key":"1a2b42d6d5b3793478bc3c1b10e","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}','{"tree":"running"}',NULL,NULL,NULL,NULL,'"running leaf"','[["\"running leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6d5b3793478bc3c1b10e.17','running|waiter|0','','waiter','1a2b42d6d5b3793478bc3c1b10e',7,1.79831920578462409968e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6d5b3793478bc3c1b10e.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319205.784624,"rules":{},"parent":{"key":"1a2b42d6d5b3793478bc3c1b10e","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}','{"tree":"running"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"running waiter\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6dba4d90bfa8f2e110e1','signalled','','tree','',0,1.79831920581829953192e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6dba4d90bfa8f2e110e1","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798319205.8182995,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6dba4d90bfa8f2e110e1.14','signalled|leaf|0','','leaf','1a2b42d6dba4d90bfa8f2e110e1',4,1.798319205840972662e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920585117864606e+09,NULL,NULL,NULL,'{"key":"1a2b42d6dba4d90bfa8f2e110e1.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319205.8409727,"rules":{},"parent":{"key":"1a2b42d6dba4d90bfa8f2e110e1","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,'"signalled leaf"','[["\"signalled leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6dba4d90bfa8f2e110e1.17','signalled|waiter|0','','waiter','1a2b42d6dba4d90bfa8f2e110e1',7,1.79831920585117864606e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6dba4d90bfa8f2e110e1.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319205.8511786,"rules":{},"parent":{"key":"1a2b42d6dba4d90bfa8f2e110e1","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"signalled waiter\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e0c49b5bc6956de020a','suspended','','tree','',0,1.79831920590004253382e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	tree	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6e0c49b5bc6956de020a","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798319205.9000425,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e0c49b5bc6956de020a.14','suspended|leaf|0','','leaf','1a2b42d6e0c49b5bc6956de020a',4,1.79831920593420624735e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920594700264931e+09,NULL,NULL,NULL,'{"key":"1a2b42d6e0c49b5bc6956de020a.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319205.9342062,"rules":{},"parent":{"key":"1a2b42d6e0c49b5bc6956de020a","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,'"suspended leaf"','[["\"suspended leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e0c49b5bc6956de020a.17','suspended|waiter|0','','waiter','1a2b42d6e0c49b5bc6956de020a',7,1.79831920594700264931e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	waiter	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6e0c49b5bc6956de020a.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319205.9470026,"rules":{},"parent":{"key":"1a2b42d6e0c49b5bc6956de020a","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"suspended waiter\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e5b3fed332957e9835e','terminated','','tree','',0,1.79831920597978401179e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831920663300228119e+09,NULL,NULL,'an emergency','{"key":"1a2b42d6e5b3fed332957e9835e","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798319205.979784,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[]],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b42d6e5b3fed332957e9835e.14","terminated was terminated"]]}','{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}',NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e5b3fed332957e9835e.14','terminated|leaf|0','','leaf','1a2b42d6e5b3fed332957e9835e',4,1.79831920599654626839e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920600456714631e+09,NULL,NULL,NULL,'{"key":"1a2b42d6e5b3fed332957e9835e.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319205.9965463,"rules":{},"parent":{"key":"1a2b42d6e5b3fed332957e9835e","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}','{"tree":"terminated"}',NULL,NULL,NULL,NULL,'"terminated leaf"','[["\"terminated leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e5b3fed332957e9835e.17','terminated|waiter|0','','waiter','1a2b42d6e5b3fed332957e9835e',7,1.79831920600456714631e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831920663300228119e+09,NULL,NULL,'its parent terminated ended terminated','{"key":"1a2b42d6e5b3fed332957e9835e.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319206.0045671,"rules":{},"parent":{"key":"1a2b42d6e5b3fed332957e9835e","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated waiter d24013a3-b4d3-4dc0-9a82-ed1ee4ee672b 0.7486473772190473 2026-12-26T21:06:46.004567+00:00\""],null,null,[]],"result":"{\"name\":\"terminated waiter d24013a3-b4d3-4dc0-9a82-ed1ee4ee672b 0.7486473772190473 2026-12-26T21:06:46.004567+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}','{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}','{"progress":"1"}',NULL,'[["\"terminated waiter\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e8b360a3013b5a2283d','attempt','','tree','',0,1.79831920602717542645e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6e8b360a3013b5a2283d","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798319206.0271754,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"slow to make\"","\"return\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6e8b360a3013b5a2283d.14','attempt|leaf|0','','leaf','1a2b42d6e8b360a3013b5a2283d',4,1.79831920606551647189e+09,0,0,0,0,1,NULL,NULL,'workflow	default	leaf	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6e8b360a3013b5a2283d.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.0655165,"rules":{},"parent":{"key":"1a2b42d6e8b360a3013b5a2283d","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"attempt slow to make\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6ebb74dfc0c8269f3481','compensating','','tree','',0,1.79831920607594418527e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d6ebb74dfc0c8269f3481","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798319206.0759442,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"compensating"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"slow to undo\"","\"fail\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6ebb74dfc0c8269f3481.14','compensating|leaf|0','','leaf','1a2b42d6ebb74dfc0c8269f3481',4,1.79831920609348225596e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d6ebb74dfc0c8269f3481.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.0934823,"rules":{},"parent":{"key":"1a2b42d6ebb74dfc0c8269f3481","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}','{"tree":"compensating"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"compensating slow to undo\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6ee710c188ea5ce17b1f','timer','','tree','',0,1.79831920611913061137e+09,0,0,0,0,NULL,1.79831922614818477635e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6ee710c188ea5ce17b1f","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798319206.1191306,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"sleep\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6ee710c188ea5ce17b1f.14','timer|leaf|0','','leaf','1a2b42d6ee710c188ea5ce17b1f',4,1.79831920614007925987e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920614818477626e+09,NULL,NULL,NULL,'{"key":"1a2b42d6ee710c188ea5ce17b1f.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.1400793,"rules":{},"parent":{"key":"1a2b42d6ee710c188ea5ce17b1f","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,'"timer leaf"','[["\"timer leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f0d240e55132800fbfa','hibernating','','tree','',0,1.79831920615714859965e+09,0,0,0,0,NULL,4.95191920618414688128e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6f0d240e55132800fbfa","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798319206.1571486,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f0d240e55132800fbfa.14','hibernating|leaf|0','','leaf','1a2b42d6f0d240e55132800fbfa',4,1.79831920617647099489e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920618414735791e+09,NULL,NULL,NULL,'{"key":"1a2b42d6f0d240e55132800fbfa.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.176471,"rules":{},"parent":{"key":"1a2b42d6f0d240e55132800fbfa","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,'"hibernating leaf"','[["\"hibernating leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f36069e061ce03334db','deadline','','tree','',0,1.79831920619829249384e+09,0,0,0,0,NULL,1.79831922619829249381e+09,1.79831922619829249381e+09,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6f36069e061ce03334db","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798319206.1982925,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f36069e061ce03334db.14','deadline|leaf|0','','leaf','1a2b42d6f36069e061ce03334db',4,1.79831920623028635982e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920623929977418e+09,NULL,NULL,NULL,'{"key":"1a2b42d6f36069e061ce03334db.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.2302864,"rules":{},"parent":{"key":"1a2b42d6f36069e061ce03334db","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,'"deadline leaf"','[["\"deadline leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f69518eb45ff8d2c495','back-off','','tree','',0,1.79831920624954819673e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d6f69518eb45ff8d2c495","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798319206.2495482,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"retry\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6f69518eb45ff8d2c495.14','back-off|leaf|0','','leaf','1a2b42d6f69518eb45ff8d2c495',4,1.79831920628194403643e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920629466056825e+09,NULL,NULL,NULL,'{"key":"1a2b42d6f69518eb45ff8d2c495.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.281944,"rules":{},"parent":{"key":"1a2b42d6f69518eb45ff8d2c495","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,'"back-off leaf"','[["\"back-off leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6fa6356633b4607660c4','completed','','tree','',0,1.79831920631063890453e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920634446358686e+09,NULL,NULL,NULL,'{"key":"1a2b42d6fa6356633b4607660c4","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798319206.310639,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"done"','[["\"leaf\"","\"return\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6fa6356633b4607660c4.14','completed|leaf|0','','leaf','1a2b42d6fa6356633b4607660c4',4,1.79831920633458447458e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920634446358686e+09,NULL,NULL,NULL,'{"key":"1a2b42d6fa6356633b4607660c4.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.3345845,"rules":{},"parent":{"key":"1a2b42d6fa6356633b4607660c4","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"completed leaf"','[["\"completed leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6fd83666c4e3c9913277','failed','','tree','',0,1.79831920636023426056e+09,0,0,0,0,NULL,NULL,NULL,'','failed','completed',1,1,0,0,0,1.79831920643850088118e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d6fd83666c4e3c9913277","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798319206.3602343,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"failed"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"leaf\"","\"fail\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d6fd83666c4e3c9913277.14','failed|leaf|0','','leaf','1a2b42d6fd83666c4e3c9913277',4,1.79831920638801383977e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','completed',1,1,0,0,0,1.79831920642828750611e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d6fd83666c4e3c9913277.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.3880138,"rules":{},"parent":{"key":"1a2b42d6fd83666c4e3c9913277","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}','{"tree":"failed"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"failed leaf\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d702f215e1e6b5cc94a0b','stranded','','tree','',0,1.79831920644792938234e+09,0,0,0,0,NULL,NULL,NULL,'','failed','partial',1,1,0,1,0,1.79831920651506376265e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d702f215e1e6b5cc94a0b","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798319206.4479294,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"stranded"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"stuck\"","\"fail\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d702f215e1e6b5cc94a0b.14','stranded|leaf|0','','leaf','1a2b42d702f215e1e6b5cc94a0b',4,1.79831920646555471418e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','partial',1,1,0,1,0,1.79831920650255227094e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b42d702f215e1e6b5cc94a0b.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.4655547,"rules":{},"parent":{"key":"1a2b42d702f215e1e6b5cc94a0b","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}','{"tree":"stranded"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}','{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"stranded stuck\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d708028c508c8c2af3d5e','expired','','short_lived','',0,1.79831920652816629408e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79831920653308057781e+09,1.79831922653308057787e+09,NULL,NULL,'{"key":"1a2b42d708028c508c8c2af3d5e","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798319206.5281663,"rules":{"retain_completed":20.0}}',NULL,NULL,NULL,NULL,NULL,'null','[[],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d7097348acdfa26f00faa','continued','','laps','',0,1.7983192065519402027e+09,0,0,0,0,1,NULL,NULL,'workflow	default	laps	1','running','none',3,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d7097348acdfa26f00faa","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798319206.5519402,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["1"],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d70a07bc0a7d33bfd6ae6','graph','','graph','',0,1.79831920656097126007e+09,0,0,0,0,1,NULL,NULL,'workflow	default	graph	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d70a07bc0a7d33bfd6ae6","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798319206.5609713,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,'{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}',NULL,'[[],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.14','graph|each|0','','leaf','1a2b42d70a07bc0a7d33bfd6ae6',4,1.79831920659636044501e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920661127448086e+09,NULL,NULL,NULL,'{"key":"1a2b42d70a07bc0a7d33bfd6ae6.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798319206.5963604,"rules":{},"parent":{"key":"1a2b42d70a07bc0a7d33bfd6ae6","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}',NULL,NULL,NULL,NULL,NULL,'"graph a"','[["\"graph a\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d70a07bc0a7d33bfd6ae6.15','graph|each|1','','leaf','1a2b42d70a07bc0a7d33bfd6ae6',5,1.79831920659636044501e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831920661127448086e+09,NULL,NULL,NULL,'{"key":"1a2b42d70a07bc0a7d33bfd6ae6.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798319206.5963604,"rules":{},"parent":{"key":"1a2b42d70a07bc0a7d33bfd6ae6","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}',NULL,NULL,NULL,NULL,NULL,'"graph b"','[["\"graph b\""],null,null,[]]',NULL);
INSERT INTO "ramet_instances" VALUES('1a2b42d714f0871c95ae650183d','pending','','tree','',0,1.79831920673534798624e+09,0,0,0,0,NULL,1.79831920673534798624e+09,NULL,'workflow	default	tree	1','pending','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b42d714f0871c95ae650183d","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798319206.735348,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"return\""],null,null,[]]',NULL);
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
INSERT INTO "ramet_memos" VALUES('1a2b42d6d5b3793478bc3c1b10e','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b42d6d5b3793478bc3c1b10e.14','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b42d6d5b3793478bc3c1b10e.17','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b42d6dba4d90bfa8f2e110e1','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b42d6dba4d90bfa8f2e110e1.14','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b42d6dba4d90bfa8f2e110e1.17','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e0c49b5bc6956de020a','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e0c49b5bc6956de020a.14','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e0c49b5bc6956de020a.17','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e5b3fed332957e9835e','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e5b3fed332957e9835e.14','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e5b3fed332957e9835e.17','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e8b360a3013b5a2283d','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2b42d6e8b360a3013b5a2283d.14','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2b42d6ebb74dfc0c8269f3481','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2b42d6ebb74dfc0c8269f3481.14','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2b42d6ee710c188ea5ce17b1f','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2b42d6ee710c188ea5ce17b1f.14','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f0d240e55132800fbfa','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f0d240e55132800fbfa.14','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f36069e061ce03334db','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f36069e061ce03334db.14','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f69518eb45ff8d2c495','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2b42d6f69518eb45ff8d2c495.14','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2b42d6fa6356633b4607660c4','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2b42d6fa6356633b4607660c4.14','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2b42d6fd83666c4e3c9913277','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2b42d6fd83666c4e3c9913277.14','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2b42d702f215e1e6b5cc94a0b','b44d66a1b8fc0222cd97d5ab');
INSERT INTO "ramet_memos" VALUES('1a2b42d702f215e1e6b5cc94a0b.14','b44d66a1b8fc0222cd97d5ab');
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','2');
CREATE TABLE ramet_offers (worker BIGINT NOT NULL, need TEXT NOT NULL, PRIMARY KEY (worker, need));
INSERT INTO "ramet_offers" VALUES(1,'');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	flaky');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	graph/plan');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	graph/summarise');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	make');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	graph/plan');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	make');
INSERT INTO "ramet_offers" VALUES(1,'workflow		graph	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		laps	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		leaf	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		short_lived	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		tree	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		waiter	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	graph	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	graph	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	laps	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	laps	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	leaf	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	leaf	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	short_lived	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	short_lived	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	tree	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	tree	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	waiter	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	waiter	1');
CREATE TABLE ramet_receipts (token TEXT PRIMARY KEY);
INSERT INTO "ramet_receipts" VALUES('1a2b42d70e76cd1259ea7f5b8a7db5c27bb5e58f0b8');
INSERT INTO "ramet_receipts" VALUES('1a2b42d71036a0b56f30cecc6bf9b25fee7f3c74cf8');
INSERT INTO "ramet_receipts" VALUES('1a2b42d71232579b7d718f89085dd75b2ca3fa7f590');
INSERT INTO "ramet_receipts" VALUES('1a2b42d714600fe8e683b70554aa28de098eb327fdd');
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
INSERT INTO "ramet_shapes" VALUES('graph',1,'5876cab5b19c4ca330edcf6726d6dbd6');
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
    task TEXT NOT NULL, blocked TEXT,
    PRIMARY KEY (key, serial)
);
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:1338',1.79831920571227884294e+09,1.7983192107249057293e+09,1,5.0);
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
CREATE INDEX tasks_to_claim ON ramet_tasks (need, queued_at) WHERE owner IS NULL AND crashes < 3;
CREATE INDEX tasks_by_owner ON ramet_tasks (owner, recall) WHERE owner IS NOT NULL;
CREATE INDEX tasks_suspect ON ramet_tasks (crashes) WHERE crashes >= 3;
CREATE INDEX offers_by_need ON ramet_offers (need);
CREATE INDEX instances_by_creation ON ramet_instances (created_at);
CREATE INDEX memos_by_field ON ramet_memos (field, key);
CREATE INDEX holds_of_code ON ramet_holds (key) WHERE call = 0;
CREATE INDEX schedules_due ON ramet_schedules (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX schedules_waiting ON ramet_schedules (waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX schedules_by_seen ON ramet_schedules (seen_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',5);
COMMIT;
