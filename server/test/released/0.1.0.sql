-- What Purser 0.1.0 stored: a settled buy, a pending buy, a pending transfer, a published workflow and a token.
BEGIN TRANSACTION;
CREATE TABLE agent_definitions (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    description text,
    system_prompt text NOT NULL,
    skill_ids text NOT NULL,
    tool_names text NOT NULL,
    tool_sets text NOT NULL,
    risk_tier_max integer NOT NULL,
    discovery_mode text NOT NULL,
    discovery_skill_pool text NOT NULL,
    triggers text NOT NULL,
    allow_autonomous_fund_moves boolean NOT NULL,
    notifications text NOT NULL,
    limits text NOT NULL,
    metadata text NOT NULL,
    version integer NOT NULL,
    source text NOT NULL,
    archived_at bigint,
    retired boolean NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  );
INSERT INTO "agent_definitions" VALUES('trader','Trader',NULL,'Trade.','[]','[]','["spot"]',4,'constrained','[]','[{"kind":"manual"}]',0,'all','{"max_turns":20,"max_tool_calls":60,"max_tokens":500000,"timeout_seconds":600}','{}',1,'api',NULL,0,1798281280180,1798281280180);
CREATE TABLE agent_turns (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    agent_id text NOT NULL,
    agent_def_snapshot text NOT NULL,
    model text,
    effective_risk_tier integer NOT NULL,
    active_skills text NOT NULL,
    dropped_skills text NOT NULL,
    dropped_tools text NOT NULL,
    usage text NOT NULL,
    active_ms bigint NOT NULL,
    PRIMARY KEY (run_id, step_id)
  );
INSERT INTO "agent_turns" VALUES('run_01marynezj5v3cz73aabv3rdga','__adhoc__','trader','{"id":"trader","name":"Trader","description":null,"system_prompt":"Trade.","skill_ids":[],"tool_names":[],"tool_sets":["spot"],"risk_tier_max":4,"discovery_mode":"constrained","discovery_skill_pool":[],"triggers":[{"kind":"manual"}],"allow_autonomous_fund_moves":false,"notifications":"all","limits":{"max_turns":20,"max_tool_calls":60,"max_tokens":500000,"timeout_seconds":600},"metadata":{},"version":1}',NULL,4,'[]','[]','[]','{"input_tokens":2122,"output_tokens":112,"total_tokens":2234,"estimated":true,"model_calls":2,"tool_calls":1}',116);
INSERT INTO "agent_turns" VALUES('run_01marynh8b17wdgke7zybww19e','__adhoc__','trader','{"id":"trader","name":"Trader","description":null,"system_prompt":"Trade.","skill_ids":[],"tool_names":[],"tool_sets":["spot"],"risk_tier_max":4,"discovery_mode":"constrained","discovery_skill_pool":[],"triggers":[{"kind":"manual"}],"allow_autonomous_fund_moves":false,"notifications":"all","limits":{"max_turns":20,"max_tool_calls":60,"max_tokens":500000,"timeout_seconds":600},"metadata":{},"version":1}',NULL,4,'[]','[]','[]','{"input_tokens":949,"output_tokens":39,"total_tokens":988,"estimated":true,"model_calls":1,"tool_calls":1}',59);
CREATE TABLE api_tokens (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    role text NOT NULL,
    secret_hash text NOT NULL UNIQUE,
    created_at bigint NOT NULL,
    revoked_at bigint
  );
INSERT INTO "api_tokens" VALUES('tok_01marynexn8fph396f1aky145z','Approver','approver','bf19b9ccb641aa54c2c6cdde1f7fc5df0f8f487df4accf34dceee7b51001f807',1798281280437,NULL);
CREATE TABLE audit_entries (
    seq integer NOT NULL PRIMARY KEY,
    at bigint NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    run_id text,
    subject text,
    details text NOT NULL,
    prev_hash text NOT NULL,
    hash text NOT NULL
  );
INSERT INTO "audit_entries" VALUES(1,1798281280183,'agent.created','{"kind":"token","id":"admin","name":"admin"}',NULL,'trader','{"version":1,"source":"api","definition":{"id":"trader","name":"Trader","description":null,"system_prompt":"Trade.","skill_ids":[],"tool_names":[],"tool_sets":["spot"],"risk_tier_max":4,"discovery_mode":"constrained","discovery_skill_pool":[],"triggers":[{"kind":"manual"}],"allow_autonomous_fund_moves":false,"notifications":"all","limits":{"max_turns":20,"max_tool_calls":60,"max_tokens":500000,"timeout_seconds":600},"metadata":{}}}','0000000000000000000000000000000000000000000000000000000000000000','346232e84a2a3ab1137512721d30675d571058773e4e2c47e68c8ebc4dc091c6');
INSERT INTO "audit_entries" VALUES(2,1798281280248,'workflow.created','{"kind":"token","id":"admin","name":"admin"}',NULL,'pay','{"version":1,"status":"draft","definition":{"id":"pay","name":"Pay","description":null,"steps":[{"id":"pay","kind":"tool_call","tool":"transfer_token","input":{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}}],"triggers":[{"kind":"manual"}],"notifications":"all","allow_autonomous_fund_moves":false}}','346232e84a2a3ab1137512721d30675d571058773e4e2c47e68c8ebc4dc091c6','d3d74446d7113da27a9b0fa3d4db7bb3a6fa1de30106a29475b39f06ff95d2d4');
INSERT INTO "audit_entries" VALUES(3,1798281280308,'workflow.created','{"kind":"token","id":"admin","name":"admin"}',NULL,'note','{"version":1,"status":"draft","definition":{"id":"note","name":"Note","description":null,"steps":[{"id":"tell","kind":"send_message","channel":"in_app","text":"Good morning."}],"triggers":[{"kind":"cron","expr":"0 9 * * *"}],"notifications":"all","allow_autonomous_fund_moves":false}}','d3d74446d7113da27a9b0fa3d4db7bb3a6fa1de30106a29475b39f06ff95d2d4','8aff07dd3cfa61e4a92009d14284b4dbd92b6fe7888b8b30e636cf69b27111a5');
INSERT INTO "audit_entries" VALUES(4,1798281280376,'workflow.published','{"kind":"token","id":"admin","name":"admin"}',NULL,'note','{"version":1,"status":"published"}','8aff07dd3cfa61e4a92009d14284b4dbd92b6fe7888b8b30e636cf69b27111a5','15770daa43f2c465d0c74c0c5f958be99be4066e773256a1f49d0e21d1e38820');
INSERT INTO "audit_entries" VALUES(5,1798281280442,'token.created','{"kind":"token","id":"admin","name":"admin"}',NULL,'tok_01marynexn8fph396f1aky145z','{"name":"Approver","role":"approver"}','15770daa43f2c465d0c74c0c5f958be99be4066e773256a1f49d0e21d1e38820','ed8b902df21491ea3eb5288a299a836eb019a1caa2ec651be1f3e236a100fce6');
INSERT INTO "audit_entries" VALUES(6,1798281280516,'run.started','{"kind":"token","id":"admin","name":"admin"}','run_01marynezj5v3cz73aabv3rdga','trader','{"kind":"agent","workflow_version":null,"trigger_source":"manual","test":false,"effective_risk_tier":4,"requested_risk_tier":4}','ed8b902df21491ea3eb5288a299a836eb019a1caa2ec651be1f3e236a100fce6','151d9a642740da55706cc60b7d9b6e8834a6576635aa7e5ff9cf6bfd60cf9fc7');
INSERT INTO "audit_entries" VALUES(7,1798281280548,'run.agent_started','{"kind":"run","id":"run_01marynezj5v3cz73aabv3rdga","name":"run_01marynezj5v3cz73aabv3rdga"}','run_01marynezj5v3cz73aabv3rdga','trader','{"agent_version":1,"requested_risk_tier":4,"step_id":"__adhoc__","model":null,"effective_risk_tier":4,"active_skills":[],"dropped_skills":[],"dropped_tools":[]}','151d9a642740da55706cc60b7d9b6e8834a6576635aa7e5ff9cf6bfd60cf9fc7','e24ddee22123d0fc6c13aa5351a493cf701d5b8b2b11c9334338dfc4f13507b1');
INSERT INTO "audit_entries" VALUES(8,1798281280680,'tool.called','{"kind":"run","id":"run_01marynezj5v3cz73aabv3rdga","name":"run_01marynezj5v3cz73aabv3rdga"}','run_01marynezj5v3cz73aabv3rdga','buy_token','{"call_id":"call_01marynf37syjft9f92z0a4sat","step_id":"__adhoc__","tier":3,"arguments":"{\"usd\":\"100\",\"symbol\":\"ETH\"}","status":"waiting"}','e24ddee22123d0fc6c13aa5351a493cf701d5b8b2b11c9334338dfc4f13507b1','06e562ca7ceba34931dae95c659346cd2a5a24f8a8fdc9709fd7931b0bdc0c1e');
INSERT INTO "audit_entries" VALUES(9,1798281280697,'fund_move.pending','{"kind":"run","id":"run_01marynezj5v3cz73aabv3rdga","name":"run_01marynezj5v3cz73aabv3rdga"}','run_01marynezj5v3cz73aabv3rdga','move_01marynf59fmc5sf4rqb4s1r63','{"tool":"buy_token","test":false,"preview":{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]}}','06e562ca7ceba34931dae95c659346cd2a5a24f8a8fdc9709fd7931b0bdc0c1e','4225010d329deaf85d4f25c7050e5437ac75a77502ecceea44369c0ab3f1db10');
INSERT INTO "audit_entries" VALUES(10,1798281280786,'fund_move.confirmed','{"kind":"token","id":"admin","name":"admin"}','run_01marynezj5v3cz73aabv3rdga','move_01marynf59fmc5sf4rqb4s1r63','{"from":"pending"}','4225010d329deaf85d4f25c7050e5437ac75a77502ecceea44369c0ab3f1db10','72ce09a934b989a8be826b79643118ea16f0b86285c67bae061437018a28de09');
INSERT INTO "audit_entries" VALUES(11,1798281280816,'fund_move.submitting','{"kind":"system","id":"purser","name":"Purser"}','run_01marynezj5v3cz73aabv3rdga','move_01marynf59fmc5sf4rqb4s1r63','{"from":"confirmed"}','72ce09a934b989a8be826b79643118ea16f0b86285c67bae061437018a28de09','a43c13c594aa2346183f5808856ae9c268852a63f0087973ad8032c7d6b0247b');
INSERT INTO "audit_entries" VALUES(12,1798281280833,'fund_move.settled','{"kind":"system","id":"purser","name":"Purser"}','run_01marynezj5v3cz73aabv3rdga','move_01marynf59fmc5sf4rqb4s1r63','{"from":"submitting","receipt":{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}}','a43c13c594aa2346183f5808856ae9c268852a63f0087973ad8032c7d6b0247b','a8bda4e02fc15f615d0dc29449775d95dded4fd8c35ba65ca588011321a6b701');
INSERT INTO "audit_entries" VALUES(13,1798281280893,'run.completed','{"kind":"run","id":"run_01marynezj5v3cz73aabv3rdga","name":"run_01marynezj5v3cz73aabv3rdga"}','run_01marynezj5v3cz73aabv3rdga',NULL,'{}','a8bda4e02fc15f615d0dc29449775d95dded4fd8c35ba65ca588011321a6b701','c367c7918ece310bc63b116229aad2c15bcfa1c36a1223dd58a02956771ab2fd');
INSERT INTO "audit_entries" VALUES(14,1798281282831,'run.started','{"kind":"token","id":"admin","name":"admin"}','run_01marynh8b17wdgke7zybww19e','trader','{"kind":"agent","workflow_version":null,"trigger_source":"manual","test":false,"effective_risk_tier":4,"requested_risk_tier":4}','c367c7918ece310bc63b116229aad2c15bcfa1c36a1223dd58a02956771ab2fd','dba86791e643bf88936e8189a8f1fdc1e91bb108376a73b1e5f97c44c538a7a0');
INSERT INTO "audit_entries" VALUES(15,1798281282839,'run.agent_started','{"kind":"run","id":"run_01marynh8b17wdgke7zybww19e","name":"run_01marynh8b17wdgke7zybww19e"}','run_01marynh8b17wdgke7zybww19e','trader','{"agent_version":1,"requested_risk_tier":4,"step_id":"__adhoc__","model":null,"effective_risk_tier":4,"active_skills":[],"dropped_skills":[],"dropped_tools":[]}','dba86791e643bf88936e8189a8f1fdc1e91bb108376a73b1e5f97c44c538a7a0','f1ce6e0e1de55f87e8523033832a809844c9c424d1e855af5a6792853eb231a7');
INSERT INTO "audit_entries" VALUES(16,1798281282934,'tool.called','{"kind":"run","id":"run_01marynh8b17wdgke7zybww19e","name":"run_01marynh8b17wdgke7zybww19e"}','run_01marynh8b17wdgke7zybww19e','buy_token','{"call_id":"call_01marynhaah6g1pw7x7b4jt0c5","step_id":"__adhoc__","tier":3,"arguments":"{\"usd\":\"50\",\"symbol\":\"ETH\"}","status":"waiting"}','f1ce6e0e1de55f87e8523033832a809844c9c424d1e855af5a6792853eb231a7','70111fb817399fd66da10e72bb9400da6d9f50757270380d40506593f80f8a88');
INSERT INTO "audit_entries" VALUES(17,1798281282938,'fund_move.pending','{"kind":"run","id":"run_01marynh8b17wdgke7zybww19e","name":"run_01marynh8b17wdgke7zybww19e"}','run_01marynh8b17wdgke7zybww19e','move_01marynhbqd2mefd9529my09s3','{"tool":"buy_token","test":false,"preview":{"kind":"swap","summary":"Buy about 0.02496251 ETH for 50 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.02496251"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:42.921Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.05"}],"value_usd":"50.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0248377"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]}}','70111fb817399fd66da10e72bb9400da6d9f50757270380d40506593f80f8a88','7781a3bdec40972d22f3d31d8f3ffc45473ca205a9b9ff2133a748ffa4e6f7a8');
INSERT INTO "audit_entries" VALUES(18,1798281282983,'run.started','{"kind":"token","id":"admin","name":"admin"}','run_01marynhd5pchz5r5vmdc095bg','pay','{"kind":"workflow","workflow_version":1,"trigger_source":"manual","test":false,"effective_risk_tier":4,"requested_risk_tier":4}','7781a3bdec40972d22f3d31d8f3ffc45473ca205a9b9ff2133a748ffa4e6f7a8','356186dc783fb8e3e868dd5ff7d72682fb97450d19951115b14b592087094182');
INSERT INTO "audit_entries" VALUES(19,1798281283059,'tool.called','{"kind":"run","id":"run_01marynhd5pchz5r5vmdc095bg","name":"run_01marynhd5pchz5r5vmdc095bg"}','run_01marynhd5pchz5r5vmdc095bg','transfer_token','{"call_id":"call_01marynhdammfwkeh6a1ywapgv","step_id":"pay","tier":4,"arguments":"{\"symbol\":\"USDC\",\"quantity\":\"5\",\"to\":\"0x70997970C51812dc3A010C7d01b50e0d17dc79C8\"}","status":"waiting"}','356186dc783fb8e3e868dd5ff7d72682fb97450d19951115b14b592087094182','07309e738325d742362a646f960cca0b0dae670950341392db28df2b22df856d');
INSERT INTO "audit_entries" VALUES(20,1798281283062,'fund_move.pending','{"kind":"run","id":"run_01marynhd5pchz5r5vmdc095bg","name":"run_01marynhd5pchz5r5vmdc095bg"}','run_01marynhd5pchz5r5vmdc095bg','move_01marynhfmgrms2x1bdt44wd2a','{"tool":"transfer_token","test":false,"preview":{"kind":"transfer","summary":"Transfer 5 USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"receive":null,"position":null,"quote":{"symbol":"USDC","price":"1","currency":"USD","source":"paper","as_of":"2026-12-26T10:34:43.056Z"},"fees":[],"value_usd":"5.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"min_received":null,"limit_price":null,"destination":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"},"legs":["Send USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]}}','07309e738325d742362a646f960cca0b0dae670950341392db28df2b22df856d','6bea5134337f4f2ff0afd177d0dfa01630c3d82e70f6b386f180242e6f6c9de0');
CREATE TABLE audit_head (
    id integer NOT NULL PRIMARY KEY,
    seq integer NOT NULL,
    hash text NOT NULL
  );
INSERT INTO "audit_head" VALUES(1,20,'6bea5134337f4f2ff0afd177d0dfa01630c3d82e70f6b386f180242e6f6c9de0');
CREATE TABLE freeze_state (
    id integer NOT NULL PRIMARY KEY,
    frozen boolean NOT NULL,
    reason text,
    changed_by text,
    changed_at bigint
  );
INSERT INTO "freeze_state" VALUES(1,0,NULL,NULL,NULL);
CREATE TABLE fund_move_legs (
    move_id text NOT NULL REFERENCES fund_moves (id),
    position integer NOT NULL,
    client_id text NOT NULL UNIQUE,
    payload text NOT NULL,
    expires_at bigint,
    receipt text,
    signed_at bigint NOT NULL,
    PRIMARY KEY (move_id, position)
  );
INSERT INTO "fund_move_legs" VALUES('move_01marynf59fmc5sf4rqb4s1r63',0,'move_01marynf59fmc5sf4rqb4s1r63-0','{"intent":{"kind":"swap","from":{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6},"to":{"id":"crypto:ethereum","symbol":"ETH","name":"Ethereum","asset_class":"crypto","decimals":8},"exact":"paid","quantity":"100"},"bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"position":0,"clientId":"move_01marynf59fmc5sf4rqb4s1r63-0"}',1798281310813,'{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}',1798281280816);
CREATE TABLE fund_moves (
    id text NOT NULL PRIMARY KEY,
    run_id text NOT NULL,
    tool text NOT NULL,
    account text NOT NULL,
    status text NOT NULL,
    reason text,
    test boolean NOT NULL,
    unattended boolean NOT NULL,
    abandoned boolean NOT NULL,
    market_data text NOT NULL,
    intent text NOT NULL,
    position_check text,
    preview text NOT NULL,
    receipt text,
    confirmations text NOT NULL,
    superseded_by text,
    expires_at bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  );
INSERT INTO "fund_moves" VALUES('move_01marynf59fmc5sf4rqb4s1r63','run_01marynezj5v3cz73aabv3rdga','buy_token','paper','settled',NULL,0,0,0,'simulated','{"kind":"swap","from":{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6},"to":{"id":"crypto:ethereum","symbol":"ETH","name":"Ethereum","asset_class":"crypto","decimals":8},"exact":"paid","quantity":"100"}',NULL,'{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]}','{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}','[{"by":{"kind":"token","id":"admin","name":"admin"},"at":"2026-12-26T10:34:40.782Z"}]',NULL,1798284880681,1798281280681,1798281280832);
INSERT INTO "fund_moves" VALUES('move_01marynhbqd2mefd9529my09s3','run_01marynh8b17wdgke7zybww19e','buy_token','paper','pending',NULL,0,0,0,'simulated','{"kind":"swap","from":{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6},"to":{"id":"crypto:ethereum","symbol":"ETH","name":"Ethereum","asset_class":"crypto","decimals":8},"exact":"paid","quantity":"50"}',NULL,'{"kind":"swap","summary":"Buy about 0.02496251 ETH for 50 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.02496251"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:42.921Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.05"}],"value_usd":"50.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0248377"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]}',NULL,'[]',NULL,1798284882935,1798281282935,1798281282935);
INSERT INTO "fund_moves" VALUES('move_01marynhfmgrms2x1bdt44wd2a','run_01marynhd5pchz5r5vmdc095bg','transfer_token','paper','pending',NULL,0,0,0,'simulated','{"kind":"transfer","asset":{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6},"quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}',NULL,'{"kind":"transfer","summary":"Transfer 5 USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"receive":null,"position":null,"quote":{"symbol":"USDC","price":"1","currency":"USD","source":"paper","as_of":"2026-12-26T10:34:43.056Z"},"fees":[],"value_usd":"5.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"min_received":null,"limit_price":null,"destination":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"},"legs":["Send USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]}',NULL,'[]',NULL,1798284883060,1798281283060,1798281283060);
CREATE TABLE jobs (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    subject text NOT NULL,
    run_at bigint NOT NULL,
    attempts integer NOT NULL
  );
INSERT INTO "jobs" VALUES('job_01marynew7q2qphej31p62pfmy','trigger.fire','trg_01marynespq88vacswa1j52hns',1798362000000,0);
INSERT INTO "jobs" VALUES('job_01marynhbvf15nv1emcs8mjhsk','fund_move.advance','move_01marynhbqd2mefd9529my09s3',1798284882935,0);
INSERT INTO "jobs" VALUES('job_01marynhfr9xme50p1a6jr9j0q','fund_move.advance','move_01marynhfmgrms2x1bdt44wd2a',1798284883060,0);
CREATE TABLE "migrations" ("id" integer PRIMARY KEY AUTOINCREMENT NOT NULL, "timestamp" bigint NOT NULL, "name" varchar NOT NULL);
INSERT INTO "migrations" VALUES(1,1798156800000,'Foundation1798156800000');
INSERT INTO "migrations" VALUES(2,1798243200000,'Automation1798243200000');
INSERT INTO "migrations" VALUES(3,1798329600000,'Sessions1798329600000');
CREATE TABLE notification_sends (
    id text NOT NULL PRIMARY KEY,
    channel text NOT NULL,
    subject text NOT NULL,
    text text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL
  );
CREATE TABLE notifications (
    id text NOT NULL PRIMARY KEY,
    kind text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    run_id text,
    agent_id text,
    workflow_id text,
    fund_move_id text,
    trigger_id text,
    read_at bigint,
    created_at bigint NOT NULL
  );
CREATE TABLE paper_balances (
    asset_id text NOT NULL PRIMARY KEY,
    asset text NOT NULL,
    base_units text NOT NULL
  );
INSERT INTO "paper_balances" VALUES('crypto:usd-coin','{"id":"crypto:usd-coin","symbol":"USDC","name":"USDC","asset_class":"crypto","decimals":6}','9900000000');
INSERT INTO "paper_balances" VALUES('crypto:ethereum','{"id":"crypto:ethereum","symbol":"ETH","name":"Ethereum","asset_class":"crypto","decimals":8}','4992502');
CREATE TABLE paper_orders (
    client_id text NOT NULL PRIMARY KEY,
    outcome text NOT NULL,
    created_at bigint NOT NULL
  );
INSERT INTO "paper_orders" VALUES('move_01marynf59fmc5sf4rqb4s1r63-0','{"status":"settled","receipt":{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}}',1798281280830);
CREATE TABLE paper_positions (
    asset_id text NOT NULL PRIMARY KEY,
    asset text NOT NULL,
    side text NOT NULL,
    leverage integer NOT NULL,
    quantity text NOT NULL,
    entry_price text NOT NULL,
    margin_usd text NOT NULL
  );
CREATE TABLE run_messages (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    turn integer NOT NULL,
    role text NOT NULL,
    text text NOT NULL,
    provider_state text,
    created_at bigint NOT NULL,
    PRIMARY KEY (run_id, step_id, turn)
  );
INSERT INTO "run_messages" VALUES('run_01marynezj5v3cz73aabv3rdga','__adhoc__',0,'user','buy $100 of ETH',NULL,1798281280544);
INSERT INTO "run_messages" VALUES('run_01marynezj5v3cz73aabv3rdga','__adhoc__',1,'assistant','',NULL,1798281280614);
INSERT INTO "run_messages" VALUES('run_01marynezj5v3cz73aabv3rdga','__adhoc__',2,'assistant','The trade settled.
- Proposed: Buy about 0.04992502 ETH for 100 USDC (account: paper).
- Paid: 100 USDC
- Received: 0.04992502 ETH
- Fees: 0.1 USDC
- Fund move: move_01marynf59fmc5sf4rqb4s1r63',NULL,1798281280885);
INSERT INTO "run_messages" VALUES('run_01marynh8b17wdgke7zybww19e','__adhoc__',0,'user','buy $50 of ETH',NULL,1798281282838);
INSERT INTO "run_messages" VALUES('run_01marynh8b17wdgke7zybww19e','__adhoc__',1,'assistant','',NULL,1798281282885);
CREATE TABLE run_steps (
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    position integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    input text,
    output text,
    error text,
    started_at bigint NOT NULL,
    finished_at bigint,
    PRIMARY KEY (run_id, step_id)
  );
INSERT INTO "run_steps" VALUES('run_01marynezj5v3cz73aabv3rdga','__adhoc__',0,'agent_turn','completed','"buy $100 of ETH"','"The trade settled.\n- Proposed: Buy about 0.04992502 ETH for 100 USDC (account: paper).\n- Paid: 100 USDC\n- Received: 0.04992502 ETH\n- Fees: 0.1 USDC\n- Fund move: move_01marynf59fmc5sf4rqb4s1r63"',NULL,1798281280551,1798281280888);
INSERT INTO "run_steps" VALUES('run_01marynh8b17wdgke7zybww19e','__adhoc__',0,'agent_turn','running','"buy $50 of ETH"',NULL,NULL,1798281282840,NULL);
INSERT INTO "run_steps" VALUES('run_01marynhd5pchz5r5vmdc095bg','pay',0,'tool_call','running','{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}',NULL,NULL,1798281282987,NULL);
CREATE TABLE runs (
    id text NOT NULL PRIMARY KEY,
    status text NOT NULL,
    agent_id text,
    workflow_id text,
    workflow_version integer,
    workflow_snapshot text NOT NULL,
    trigger_source text NOT NULL,
    trigger_id text,
    trigger_payload text,
    event_depth integer NOT NULL,
    test boolean NOT NULL,
    started_by text NOT NULL,
    input text,
    error text,
    requested_risk_tier integer NOT NULL,
    effective_risk_tier integer NOT NULL,
    idempotency_key text UNIQUE,
    lease_epoch integer NOT NULL,
    created_at bigint NOT NULL,
    finished_at bigint
  );
INSERT INTO "runs" VALUES('run_01marynezj5v3cz73aabv3rdga','completed','trader',NULL,NULL,'{"name":"Trader","steps":[{"id":"__adhoc__","kind":"agent_turn","agent_id":"trader"}],"notifications":"all","allow_autonomous_fund_moves":false}','manual',NULL,NULL,0,0,'{"kind":"token","id":"admin","name":"admin"}','"buy $100 of ETH"',NULL,4,4,NULL,2,1798281280499,1798281280890);
INSERT INTO "runs" VALUES('run_01marynh8b17wdgke7zybww19e','waiting','trader',NULL,NULL,'{"name":"Trader","steps":[{"id":"__adhoc__","kind":"agent_turn","agent_id":"trader"}],"notifications":"all","allow_autonomous_fund_moves":false}','manual',NULL,NULL,0,0,'{"kind":"token","id":"admin","name":"admin"}','"buy $50 of ETH"',NULL,4,4,NULL,1,1798281282828,NULL);
INSERT INTO "runs" VALUES('run_01marynhd5pchz5r5vmdc095bg','waiting',NULL,'pay',1,'{"name":"Pay","steps":[{"id":"pay","kind":"tool_call","tool":"transfer_token","input":{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}}],"notifications":"all","allow_autonomous_fund_moves":false}','manual',NULL,NULL,0,0,'{"kind":"token","id":"admin","name":"admin"}',NULL,NULL,4,4,NULL,1,1798281282981,NULL);
CREATE TABLE simulated_prices (
    asset_id text NOT NULL PRIMARY KEY,
    price text NOT NULL
  );
INSERT INTO "simulated_prices" VALUES('crypto:ethereum','2000');
CREATE TABLE stream_events (
    stream text NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    closes boolean NOT NULL,
    created_at bigint NOT NULL,
    PRIMARY KEY (stream, seq)
  );
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',1,'workflow:started','{"run_id":"run_01marynezj5v3cz73aabv3rdga","trigger_source":"manual","test":false,"effective_risk_tier":4}',0,1798281280506);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',2,'workflow:step','{"run_id":"run_01marynezj5v3cz73aabv3rdga","step_id":"__adhoc__","kind":"agent_turn","status":"running"}',0,1798281280554);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',3,'tool:call','{"run_id":"run_01marynezj5v3cz73aabv3rdga","step_id":"__adhoc__","call_id":"call_01marynf37syjft9f92z0a4sat","tool":"buy_token","arguments":"{\"usd\":\"100\",\"symbol\":\"ETH\"}"}',0,1798281280631);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',4,'fund:pending','{"run_id":"run_01marynezj5v3cz73aabv3rdga","move":{"id":"move_01marynf59fmc5sf4rqb4s1r63","run_id":"run_01marynezj5v3cz73aabv3rdga","tool":"buy_token","account":"paper","status":"pending","reason":null,"test":false,"preview":{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]},"receipt":null,"confirmations":[],"superseded_by":null,"expires_at":"2026-12-26T11:34:40.681Z","created_at":"2026-12-26T10:34:40.681Z","updated_at":"2026-12-26T10:34:40.681Z"}}',0,1798281280683);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',5,'fund:updated','{"run_id":"run_01marynezj5v3cz73aabv3rdga","move":{"id":"move_01marynf59fmc5sf4rqb4s1r63","run_id":"run_01marynezj5v3cz73aabv3rdga","tool":"buy_token","account":"paper","status":"confirmed","reason":null,"test":false,"preview":{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]},"receipt":null,"confirmations":[{"by":{"kind":"token","id":"admin","name":"admin"},"at":"2026-12-26T10:34:40.782Z"}],"superseded_by":null,"expires_at":"2026-12-26T11:34:40.681Z","created_at":"2026-12-26T10:34:40.681Z","updated_at":"2026-12-26T10:34:40.783Z"}}',0,1798281280785);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',6,'fund:updated','{"run_id":"run_01marynezj5v3cz73aabv3rdga","move":{"id":"move_01marynf59fmc5sf4rqb4s1r63","run_id":"run_01marynezj5v3cz73aabv3rdga","tool":"buy_token","account":"paper","status":"submitting","reason":null,"test":false,"preview":{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]},"receipt":null,"confirmations":[{"by":{"kind":"token","id":"admin","name":"admin"},"at":"2026-12-26T10:34:40.782Z"}],"superseded_by":null,"expires_at":"2026-12-26T11:34:40.681Z","created_at":"2026-12-26T10:34:40.681Z","updated_at":"2026-12-26T10:34:40.814Z"}}',0,1798281280815);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',7,'fund:updated','{"run_id":"run_01marynezj5v3cz73aabv3rdga","move":{"id":"move_01marynf59fmc5sf4rqb4s1r63","run_id":"run_01marynezj5v3cz73aabv3rdga","tool":"buy_token","account":"paper","status":"settled","reason":null,"test":false,"preview":{"kind":"swap","summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:40.670Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"value_usd":"100.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0496754"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]},"receipt":{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"},"confirmations":[{"by":{"kind":"token","id":"admin","name":"admin"},"at":"2026-12-26T10:34:40.782Z"}],"superseded_by":null,"expires_at":"2026-12-26T11:34:40.681Z","created_at":"2026-12-26T10:34:40.681Z","updated_at":"2026-12-26T10:34:40.832Z"}}',0,1798281280833);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',8,'tool:result','{"run_id":"run_01marynezj5v3cz73aabv3rdga","step_id":"__adhoc__","call_id":"call_01marynf37syjft9f92z0a4sat","tool":"buy_token","ok":true,"result":{"fund_move_id":"move_01marynf59fmc5sf4rqb4s1r63","status":"settled","funds_moved":true,"summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","reason":null,"receipt":{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}}}',0,1798281280859);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',9,'agent:delta','{"run_id":"run_01marynezj5v3cz73aabv3rdga","step_id":"__adhoc__","turn":2,"offset":0,"text":"The trade settled.\n- Proposed: Buy about 0.04992502 ETH for 100 USDC (account: paper).\n- Paid: 100 USDC\n- Received: 0.04992502 ETH\n- Fees: 0.1 USDC\n- Fund move: move_01marynf59fmc5sf4rqb4s1r63"}',0,1798281280884);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',10,'workflow:step','{"run_id":"run_01marynezj5v3cz73aabv3rdga","step_id":"__adhoc__","kind":"agent_turn","status":"completed"}',0,1798281280889);
INSERT INTO "stream_events" VALUES('run_01marynezj5v3cz73aabv3rdga',11,'workflow:completed','{"run_id":"run_01marynezj5v3cz73aabv3rdga","output":{"__adhoc__":"The trade settled.\n- Proposed: Buy about 0.04992502 ETH for 100 USDC (account: paper).\n- Paid: 100 USDC\n- Received: 0.04992502 ETH\n- Fees: 0.1 USDC\n- Fund move: move_01marynf59fmc5sf4rqb4s1r63"}}',1,1798281280891);
INSERT INTO "stream_events" VALUES('run_01marynh8b17wdgke7zybww19e',1,'workflow:started','{"run_id":"run_01marynh8b17wdgke7zybww19e","trigger_source":"manual","test":false,"effective_risk_tier":4}',0,1798281282830);
INSERT INTO "stream_events" VALUES('run_01marynh8b17wdgke7zybww19e',2,'workflow:step','{"run_id":"run_01marynh8b17wdgke7zybww19e","step_id":"__adhoc__","kind":"agent_turn","status":"running"}',0,1798281282841);
INSERT INTO "stream_events" VALUES('run_01marynh8b17wdgke7zybww19e',3,'tool:call','{"run_id":"run_01marynh8b17wdgke7zybww19e","step_id":"__adhoc__","call_id":"call_01marynhaah6g1pw7x7b4jt0c5","tool":"buy_token","arguments":"{\"usd\":\"50\",\"symbol\":\"ETH\"}"}',0,1798281282903);
INSERT INTO "stream_events" VALUES('run_01marynh8b17wdgke7zybww19e',4,'fund:pending','{"run_id":"run_01marynh8b17wdgke7zybww19e","move":{"id":"move_01marynhbqd2mefd9529my09s3","run_id":"run_01marynh8b17wdgke7zybww19e","tool":"buy_token","account":"paper","status":"pending","reason":null,"test":false,"preview":{"kind":"swap","summary":"Buy about 0.02496251 ETH for 50 USDC (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"receive":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.02496251"},"position":null,"quote":{"symbol":"ETH","price":"2000","currency":"USD","source":"simulated","as_of":"2026-12-26T10:34:42.921Z"},"fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.05"}],"value_usd":"50.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"50"},"min_received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.0248377"},"limit_price":null,"destination":null},"legs":["Swap USDC for ETH"]},"receipt":null,"confirmations":[],"superseded_by":null,"expires_at":"2026-12-26T11:34:42.935Z","created_at":"2026-12-26T10:34:42.935Z","updated_at":"2026-12-26T10:34:42.935Z"}}',0,1798281282937);
INSERT INTO "stream_events" VALUES('run_01marynhd5pchz5r5vmdc095bg',1,'workflow:started','{"run_id":"run_01marynhd5pchz5r5vmdc095bg","trigger_source":"manual","test":false,"effective_risk_tier":4}',0,1798281282982);
INSERT INTO "stream_events" VALUES('run_01marynhd5pchz5r5vmdc095bg',2,'workflow:step','{"run_id":"run_01marynhd5pchz5r5vmdc095bg","step_id":"pay","kind":"tool_call","status":"running"}',0,1798281282988);
INSERT INTO "stream_events" VALUES('run_01marynhd5pchz5r5vmdc095bg',3,'tool:call','{"run_id":"run_01marynhd5pchz5r5vmdc095bg","step_id":"pay","call_id":"call_01marynhdammfwkeh6a1ywapgv","tool":"transfer_token","arguments":"{\"symbol\":\"USDC\",\"quantity\":\"5\",\"to\":\"0x70997970C51812dc3A010C7d01b50e0d17dc79C8\"}"}',0,1798281283026);
INSERT INTO "stream_events" VALUES('run_01marynhd5pchz5r5vmdc095bg',4,'fund:pending','{"run_id":"run_01marynhd5pchz5r5vmdc095bg","move":{"id":"move_01marynhfmgrms2x1bdt44wd2a","run_id":"run_01marynhd5pchz5r5vmdc095bg","tool":"transfer_token","account":"paper","status":"pending","reason":null,"test":false,"preview":{"kind":"transfer","summary":"Transfer 5 USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 (account: paper).","account":"paper","pay":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"receive":null,"position":null,"quote":{"symbol":"USDC","price":"1","currency":"USD","source":"paper","as_of":"2026-12-26T10:34:43.056Z"},"fees":[],"value_usd":"5.00","bounds":{"max_paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"5"},"min_received":null,"limit_price":null,"destination":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"},"legs":["Send USDC to 0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]},"receipt":null,"confirmations":[],"superseded_by":null,"expires_at":"2026-12-26T11:34:43.060Z","created_at":"2026-12-26T10:34:43.060Z","updated_at":"2026-12-26T10:34:43.060Z"}}',0,1798281283061);
CREATE TABLE token_stand_ins (
    id text NOT NULL PRIMARY KEY,
    kind text NOT NULL,
    secret_hash text NOT NULL UNIQUE,
    token_id text NOT NULL,
    admin_proof text,
    expires_at bigint NOT NULL
  );
INSERT INTO "token_stand_ins" VALUES('code_01maryne2kwkh9b2q5bs059h2f','code','a3f87754d265be2125e604df40f6a3d816346affe6ae017804f50512209007d9','admin','4a7a56f80640f221c1efb09c2605f8971909e8bb873bb4d0ce0ae6187b86b8b7',1798282179574);
CREATE TABLE tool_calls (
    id text NOT NULL PRIMARY KEY,
    run_id text NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    step_id text NOT NULL,
    turn integer NOT NULL,
    provider_call_id text NOT NULL,
    tool text NOT NULL,
    arguments text NOT NULL,
    status text NOT NULL,
    result text,
    fund_move_id text,
    created_at bigint NOT NULL,
    finished_at bigint
  );
INSERT INTO "tool_calls" VALUES('call_01marynf37syjft9f92z0a4sat','run_01marynezj5v3cz73aabv3rdga','__adhoc__',1,'offline_1_0','buy_token','{"usd":"100","symbol":"ETH"}','ok','{"fund_move_id":"move_01marynf59fmc5sf4rqb4s1r63","status":"settled","funds_moved":true,"summary":"Buy about 0.04992502 ETH for 100 USDC (account: paper).","reason":null,"receipt":{"reference":"move_01marynf59fmc5sf4rqb4s1r63-0","paid":{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"100"},"received":{"asset_id":"crypto:ethereum","symbol":"ETH","quantity":"0.04992502"},"position":null,"price":"2001.0005","fees":[{"asset_id":"crypto:usd-coin","symbol":"USDC","quantity":"0.1"}],"settled_at":"2026-12-26T10:34:40.823Z"}}','move_01marynf59fmc5sf4rqb4s1r63',1798281280615,1798281280859);
INSERT INTO "tool_calls" VALUES('call_01marynhaah6g1pw7x7b4jt0c5','run_01marynh8b17wdgke7zybww19e','__adhoc__',1,'offline_1_0','buy_token','{"usd":"50","symbol":"ETH"}','waiting',NULL,'move_01marynhbqd2mefd9529my09s3',1798281282890,NULL);
INSERT INTO "tool_calls" VALUES('call_01marynhdammfwkeh6a1ywapgv','run_01marynhd5pchz5r5vmdc095bg','pay',0,'','transfer_token','{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}','waiting',NULL,'move_01marynhfmgrms2x1bdt44wd2a',1798281282986,NULL);
CREATE TABLE trigger_queue (
    trigger_id text NOT NULL REFERENCES triggers (id) ON DELETE CASCADE,
    seq integer NOT NULL,
    payload text NOT NULL,
    event_depth integer NOT NULL,
    ceiling integer,
    PRIMARY KEY (trigger_id, seq)
  );
CREATE TABLE trigger_records (
    trigger_id text NOT NULL REFERENCES triggers (id) ON DELETE CASCADE,
    seq integer NOT NULL,
    at bigint NOT NULL,
    outcome text NOT NULL,
    reason text,
    run_id text,
    count integer NOT NULL,
    PRIMARY KEY (trigger_id, seq)
  );
CREATE TABLE triggers (
    id text NOT NULL PRIMARY KEY,
    owner_kind text NOT NULL,
    owner_id text NOT NULL,
    owner_name text NOT NULL,
    fingerprint text NOT NULL,
    definition text NOT NULL,
    state text NOT NULL,
    reason text,
    epoch integer NOT NULL,
    next_fire_at bigint,
    last_fired_at bigint,
    last_run_id text,
    failures integer NOT NULL,
    skips integer NOT NULL,
    watch_cursor text,
    failing_since bigint,
    stale_since bigint,
    UNIQUE (owner_kind, owner_id, fingerprint)
  );
INSERT INTO "triggers" VALUES('trg_01marynespq88vacswa1j52hns','workflow','note','Note','78b1d34ad8d735565d301ce1705644bf1569946fbb7c4261b4f70e7e60224bf1','{"kind":"cron","expr":"0 9 * * *"}','active',NULL,2,1798362000000,NULL,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE workflow_definitions (
    id text NOT NULL PRIMARY KEY,
    name text NOT NULL,
    description text,
    steps text NOT NULL,
    triggers text NOT NULL,
    notifications text NOT NULL,
    allow_autonomous_fund_moves boolean NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    archived_at bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
  );
INSERT INTO "workflow_definitions" VALUES('pay','Pay',NULL,'[{"id":"pay","kind":"tool_call","tool":"transfer_token","input":{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}}]','[{"kind":"manual"}]','all',0,1,'draft',NULL,1798281280240,1798281280240);
INSERT INTO "workflow_definitions" VALUES('note','Note',NULL,'[{"id":"tell","kind":"send_message","channel":"in_app","text":"Good morning."}]','[{"kind":"cron","expr":"0 9 * * *"}]','all',0,1,'published',NULL,1798281280305,1798281280374);
CREATE TABLE workflow_versions (
    workflow_id text NOT NULL REFERENCES workflow_definitions (id),
    version integer NOT NULL,
    definition text NOT NULL,
    saved_by text NOT NULL,
    saved_at bigint NOT NULL,
    PRIMARY KEY (workflow_id, version)
  );
INSERT INTO "workflow_versions" VALUES('pay',1,'{"id":"pay","name":"Pay","description":null,"steps":[{"id":"pay","kind":"tool_call","tool":"transfer_token","input":{"symbol":"USDC","quantity":"5","to":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}}],"triggers":[{"kind":"manual"}],"notifications":"all","allow_autonomous_fund_moves":false}','{"kind":"token","id":"admin","name":"admin"}',1798281280240);
INSERT INTO "workflow_versions" VALUES('note',1,'{"id":"note","name":"Note","description":null,"steps":[{"id":"tell","kind":"send_message","channel":"in_app","text":"Good morning."}],"triggers":[{"kind":"cron","expr":"0 9 * * *"}],"notifications":"all","allow_autonomous_fund_moves":false}','{"kind":"token","id":"admin","name":"admin"}',1798281280305);
CREATE INDEX jobs_due ON jobs (name, run_at);
CREATE INDEX jobs_by_subject ON jobs (subject);
CREATE UNIQUE INDEX api_tokens_live_names ON api_tokens (name) WHERE revoked_at IS NULL;
CREATE INDEX audit_entries_by_run ON audit_entries (run_id, seq);
CREATE INDEX runs_by_status ON runs (status, id);
CREATE INDEX runs_by_workflow ON runs (workflow_id, id);
CREATE INDEX agent_turns_by_agent ON agent_turns (agent_id, run_id);
CREATE INDEX tool_calls_by_run ON tool_calls (run_id, id);
CREATE INDEX fund_moves_by_run ON fund_moves (run_id, id);
CREATE INDEX fund_moves_by_status ON fund_moves (status, id);
CREATE UNIQUE INDEX fund_moves_one_in_flight ON fund_moves (account)
    WHERE status IN ('submitting', 'submitted');
CREATE INDEX triggers_by_fingerprint ON triggers (fingerprint);
CREATE INDEX token_stand_ins_by_token ON token_stand_ins (token_id, kind, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('migrations',3);
COMMIT;
