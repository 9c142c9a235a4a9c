<?xml version='1.0' encoding='utf-8'?>
<net name="Model2" version="11">
	<layers>
		<layer id="0" name="input_ids" type="Parameter" version="opset1">
			<data shape="?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="input_ids">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="position_ids" type="Parameter" version="opset1">
			<data shape="?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="position_ids">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="weight:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,20" element_type="u8" offset="0" size="8000" />
			<output>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,1" element_type="i8" offset="8000" size="400" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="row_scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,1" element_type="f16" offset="8448" size="800" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="weight:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,16" element_type="u8" offset="9280" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="scales:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="10304" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="row_scales:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="10368" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="weight:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,20" element_type="u8" offset="10496" size="640" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="scales:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="11136" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="row_scales:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="11200" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="weight:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,32" element_type="u8" offset="11264" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="scales:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="12288" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="row_scales:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="12352" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="weight:model.layers.0.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,16" element_type="u8" offset="12416" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="scales:model.layers.0.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="13440" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="row_scales:model.layers.0.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="13504" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="weight:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,16" element_type="u8" offset="13632" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="scales:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="16704" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="row_scales:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="16896" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="weight:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,16" element_type="u8" offset="15168" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="scales:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="16800" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="row_scales:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="17088" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="weight:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,10" element_type="u8" offset="17280" size="1920" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="scales:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,1" element_type="i8" offset="19200" size="192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="row_scales:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="19392" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="weight:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,32" element_type="u8" offset="19520" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="20544" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="row_scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="20608" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="weight:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,20" element_type="u8" offset="20672" size="640" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="scales:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="21312" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="row_scales:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="21376" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="weight:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,16" element_type="u8" offset="21440" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="22464" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="row_scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="22528" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="weight:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,20" element_type="u8" offset="22656" size="1280" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="23936" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="row_scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="24000" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="weight:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,16" element_type="u8" offset="24128" size="1536" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="scales:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="25664" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="row_scales:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="25792" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="weight:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,20" element_type="u8" offset="25984" size="1920" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="scales:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="27904" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="row_scales:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="28032" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="weight:model.layers.1.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,10" element_type="u8" offset="28224" size="1920" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="scales:model.layers.1.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,1" element_type="i8" offset="30144" size="192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="row_scales:model.layers.1.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="30336" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="weight:lm_head" type="Const" version="opset1">
			<data shape="400,1,20" element_type="u8" offset="30464" size="8000" />
			<output>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="scales:lm_head" type="Const" version="opset1">
			<data shape="400,1,1" element_type="i8" offset="38464" size="400" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="row_scales:lm_head" type="Const" version="opset1">
			<data shape="400,1,1" element_type="f16" offset="38912" size="800" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="max_context_len" type="Parameter" version="opset1">
			<data shape="" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="max_context_len" />
			</output>
		</layer>
		<layer id="51" name="past_lens" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="past_lens">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="subsequence_begins" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="subsequence_begins">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="block_indices_begins" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="block_indices_begins">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="block_indices" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="block_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="key_cache.0" type="Parameter" version="opset1">
			<data shape="?,?,?,?" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="key_cache.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="value_cache.0" type="Parameter" version="opset1">
			<data shape="?,?,?,?" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="value_cache.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="key_cache.1" type="Parameter" version="opset1">
			<data shape="?,?,?,?" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="key_cache.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="value_cache.1" type="Parameter" version="opset1">
			<data shape="?,?,?,?" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="value_cache.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="logit_rows" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="logit_rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Constant_5625" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="66368" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_9552" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_9523" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_9517" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Constant_9518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Constant_9519" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Constant_9520" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Slice_9521" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Convert_9522" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_9524" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="70" name="Gather_9525" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Constant_9526" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Reshape_9527" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_9534" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_9528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_9529" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_9530" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_9531" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Slice_9532" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Convert_9533" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_9535" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="81" name="Gather_9536" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_9537" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Reshape_9538" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Add_9539" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Convert_9540" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_9541" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Reshape_9542" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_9543" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Add_9544" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_9545" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Reshape_9546" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_9553" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="93" name="Gather_9554" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Convert_9556" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Convert_9550" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Convert_9547" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_9548" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="98" name="Multiply_9549" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Multiply_9551" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Convert_9555" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Multiply_9557" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_9558" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="43328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Reshape_9559" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Convert_9560" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_11388" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="66880" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="106" name="Unsqueeze_11389" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.model.embed_tokens/ov_ext::embedding/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.model.embed_tokens/ov_ext::embedding/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="109" name="__module.model.embed_tokens/ov_ext::embedding/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="51,84,hidden_states.1,hidden_states.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_10158" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Reshape_10159" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_10160" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="rotation:model.embed_tokens:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_10162" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Reshape_10163" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_5609" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="59904" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_5608" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_5606" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60224" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="__module.model.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="85">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_190" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="__module.model.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="87,variance.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_5607" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="__module.model.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="88">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="89">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="90,91,hidden_states.5,hidden_states.7">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="92,hidden_states.9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_10164" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Reshape_10165" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_10166" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="rotation:model.layers.0.self_attn.q_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_10168" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Reshape_10169" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_9587" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Constant_9570" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_9564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_9565" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_9566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_9567" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Slice_9568" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Convert_9569" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_9571" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="143" name="Gather_9572" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_9573" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Reshape_9574" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Convert_9575" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_9576" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Reshape_9577" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_9578" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Add_9579" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_9580" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Reshape_9581" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_9588" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="154" name="Gather_9589" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Convert_9591" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Convert_9585" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Convert_9582" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_9583" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="Multiply_9584" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Multiply_9586" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Convert_9590" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Multiply_9592" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Constant_9593" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="60544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Reshape_9594" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Convert_9595" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.model.layers.0.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="103">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_5944" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Reshape_5945" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.model.layers.0.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.model.layers.0.self_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="106,q.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.model.rotary_emb/aten::unsqueeze/Unsqueeze_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1" offset="60736" size="64" />
			<output>
				<port id="0" precision="FP32" names="57">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Constant_11390" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="66944" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="173" name="Unsqueeze_11391" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="ShapeOf_5666" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_5667" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_5668" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="177" name="Gather_5669" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="58">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_4962" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_4964" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="__module.model.rotary_emb/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="__module.model.rotary_emb/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="60,61,inv_freq_expanded">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="32" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64" names="32" />
			</output>
		</layer>
		<layer id="183" name="__module.model.rotary_emb/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="63,64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="__module.model.rotary_emb/aten::to/Convert_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="65,position_ids_expanded">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="__module.model.rotary_emb/aten::matmul/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="66">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.model.rotary_emb/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="60800" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="__module.model.rotary_emb/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="67,freqs">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="__module.model.rotary_emb/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="69,emb">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="__module.model.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="70,71,74,cos.1,cos.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="117,229,cos,cos.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="__module.model.layers.0.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="119">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_485" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_489" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_441" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="__module.model.layers.0.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="129,x2.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_5978" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="198" name="__module.model.layers.0.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="130">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_426" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_428" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="__module.model.layers.0.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="124,x1.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="__module.model.layers.0.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="132">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="__module.model.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="72,73,75,sin.1,sin.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="118,230,sin,sin.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="__module.model.layers.0.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="133">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.model.layers.0.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="134,query.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Constant_13027" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="67008" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Transpose_13028" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Constant_13029" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Reshape_13030" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_9634" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_9605" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_9599" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_9600" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_9601" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_9602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Slice_9603" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Convert_9604" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_9606" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="222" name="Gather_9607" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_9608" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Reshape_9609" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_9616" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_9610" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_9611" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_9612" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_9613" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Slice_9614" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Convert_9615" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_9617" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="233" name="Gather_9618" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_9619" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Reshape_9620" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Add_9621" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Convert_9622" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_9623" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Reshape_9624" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_9625" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Add_9626" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_9627" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Reshape_9628" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_9635" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="245" name="Gather_9636" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Convert_9638" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Convert_9632" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Convert_9629" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_9630" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="250" name="Multiply_9631" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Multiply_9633" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Convert_9637" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Multiply_9639" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Constant_9640" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Reshape_9641" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Convert_9642" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="__module.model.layers.0.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="108">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_5947" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61120" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Reshape_5948" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.model.layers.0.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="111,k.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="__module.model.layers.0.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="135">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_627" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Constant_629" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_631" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_583" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="__module.model.layers.0.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="145,x2.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_5980" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="__module.model.layers.0.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="146">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_524" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_568" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_570" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Constant_522" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.model.layers.0.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="140,x1.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.model.layers.0.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.model.layers.0.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="149">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.model.layers.0.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="150,key.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Transpose_13031" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_13033" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Reshape_13034" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_9663" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="61312" size="16" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_9652" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_9646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Constant_9647" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="61376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Constant_9648" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_9649" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Slice_9650" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Convert_9651" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_9653" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="290" name="Gather_9654" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_9655" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Reshape_9656" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Convert_9657" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_9664" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="295" name="Gather_9665" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Convert_9667" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Convert_9661" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Convert_9658" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_9659" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="300" name="Multiply_9660" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Multiply_9662" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Convert_9666" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Multiply_9668" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Constant_9669" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Reshape_9670" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Convert_9671" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module.model.layers.0.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="113">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_5950" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61120" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Reshape_5951" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.model.layers.0.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="116,value.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Transpose_13032" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_13035" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Reshape_13036" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_6110" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="Constant_14770" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="317" name="Constant_13037" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_13039" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_13040" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_13041" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_13042" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_13043" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_13044" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="324" name="Constant_13045" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="325" name="Constant_13046" type="Const" version="opset1">
			<data element_type="f32" shape="0, 0, 0, 0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Constant_13047" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="327" name="Constant_13048" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_13049" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_13050" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_13051" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_13052" type="Const" version="opset1">
			<data element_type="u8" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="U8">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Constant_13053" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="PagedAttentionExtension_13054" type="PagedAttentionExtension" version="extension">
			<data write_kv_cache="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="5" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="6" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="9" precision="FP32" />
				<port id="10" precision="I32" />
				<port id="11" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="12" precision="I32" />
				<port id="13" precision="I32">
					<dim>0</dim>
				</port>
				<port id="14" precision="I32">
					<dim>0</dim>
				</port>
				<port id="15" precision="I32">
					<dim>0</dim>
				</port>
				<port id="16" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="17" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="18" precision="I32" />
				<port id="19" precision="I32" />
				<port id="20" precision="FP32">
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
				</port>
				<port id="21" precision="I32" />
				<port id="22" precision="I32">
					<dim>0</dim>
				</port>
				<port id="23" precision="I32">
					<dim>0</dim>
				</port>
				<port id="24" precision="I32">
					<dim>0</dim>
				</port>
				<port id="25" precision="I32">
					<dim>0</dim>
				</port>
				<port id="26" precision="U8">
					<dim>0</dim>
				</port>
				<port id="27" precision="I32">
					<dim>0</dim>
				</port>
			</input>
			<output>
				<port id="28" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="29" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="30" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Constant_13059" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Constant_13060" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_13061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="ShapeOf_13057" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_13056" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="339" name="Constant_13055" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="340" name="Gather_13058" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="341" name="Constant_13062" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="342" name="Unsqueeze_13063" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Concat_13064" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Reshape_13065" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="ScaledDotProductAttention_6111" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.model.layers.0.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="154">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_5953" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Reshape_5954" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_10170" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Reshape_10171" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_10172" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="rotation:model.layers.0.self_attn.o_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_10174" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Reshape_10175" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_9698" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_9681" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_9675" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_9676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Constant_9677" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_9678" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Slice_9679" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Convert_9680" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_9682" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="365" name="Gather_9683" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_9684" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Reshape_9685" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Convert_9686" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_9687" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Reshape_9688" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_9689" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Add_9690" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_9691" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Reshape_9692" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_9699" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="376" name="Gather_9700" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Convert_9702" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Convert_9696" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Convert_9693" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_9694" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="Multiply_9695" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Multiply_9697" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Convert_9701" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Multiply_9703" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_9704" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="60544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Reshape_9705" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Convert_9706" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module.model.layers.0.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="160,hidden_states.11">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="__module.model.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="161,163,hidden_states.13,hidden_states.15">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_5613" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="61632" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_5612" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_5610" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60224" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module.model.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="164">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_731" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="__module.model.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="166,variance.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_5611" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module.model.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="167">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="168">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="169,170,hidden_states.17,hidden_states.19">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="171">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Constant_10176" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Reshape_10177" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_10178" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="rotation:model.layers.0.mlp.gate_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_10180" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Reshape_10181" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_9733" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_9716" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Constant_9710" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_9711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_9712" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_9713" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Slice_9714" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Convert_9715" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_9717" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="417" name="Gather_9718" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Constant_9719" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Reshape_9720" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Convert_9721" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_9722" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Reshape_9723" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_9724" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Add_9725" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_9726" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Reshape_9727" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_9734" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="428" name="Gather_9735" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Convert_9737" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Convert_9731" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Convert_9728" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Constant_9729" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="Multiply_9730" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Multiply_9732" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Convert_9736" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Multiply_9738" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_9739" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Reshape_9740" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Convert_9741" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="__module.model.layers.0.mlp.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="180,input.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.model.layers.0.mlp.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="181">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_9768" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_9751" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_9745" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_9746" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_9747" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_9748" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Slice_9749" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Convert_9750" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Constant_9752" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="451" name="Gather_9753" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Constant_9754" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Reshape_9755" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Convert_9756" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_9757" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Reshape_9758" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_9759" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Add_9760" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_9761" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Reshape_9762" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_9769" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="462" name="Gather_9770" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Convert_9772" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Convert_9766" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Convert_9763" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_9764" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="Multiply_9765" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Multiply_9767" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Convert_9771" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Multiply_9773" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_9774" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Reshape_9775" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Convert_9776" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="__module.model.layers.0.mlp.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="183">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module.model.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="184">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_10182" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_10183" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_10184" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="62016" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="rotation:model.layers.0.mlp.down_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_10186" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="66112" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Reshape_10187" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_9815" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_9786" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_9780" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_9781" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_9782" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_9783" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Slice_9784" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Convert_9785" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_9787" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="491" name="Gather_9788" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Constant_9789" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Reshape_9790" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_9797" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_9791" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_9792" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Constant_9793" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_9794" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Slice_9795" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Convert_9796" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_9798" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="502" name="Gather_9799" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Constant_9800" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Reshape_9801" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Add_9802" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Convert_9803" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_9804" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Reshape_9805" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_9806" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Add_9807" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_9808" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Reshape_9809" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_9816" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="514" name="Gather_9817" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Convert_9819" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Convert_9813" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Convert_9810" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_9811" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="519" name="Multiply_9812" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Multiply_9814" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Convert_9818" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Multiply_9820" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_9821" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="66304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Reshape_9822" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Convert_9823" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="__module.model.layers.0.mlp.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="186,hidden_states.21">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="__module.model.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="187,first.1,layer_output.0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_5617" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="39936" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_5616" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_5614" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60224" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="__module.model.layers.1.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="197">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_820" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="__module.model.layers.1.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="199,variance.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_5615" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="__module.model.layers.1.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="200">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="201">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="202,203,hidden_states.27,hidden_states.29">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="204,hidden_states.31">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Constant_10188" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Reshape_10189" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_10190" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="rotation:model.layers.1.self_attn.v_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_10192" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Reshape_10193" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_9926" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_9909" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_9903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_9904" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_9905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_9906" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Slice_9907" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Convert_9908" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_9910" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="555" name="Gather_9911" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_9912" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Reshape_9913" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Convert_9914" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_9915" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Reshape_9916" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Constant_9917" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Add_9918" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Constant_9919" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Reshape_9920" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_9927" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="566" name="Gather_9928" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Convert_9930" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Convert_9924" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Convert_9921" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_9922" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="571" name="Multiply_9923" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Multiply_9925" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Convert_9929" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Multiply_9931" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_9932" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="60544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Reshape_9933" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Convert_9934" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="__module.model.layers.1.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="215">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Constant_5956" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Reshape_5957" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="__module.model.layers.1.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="__module.model.layers.1.self_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="218,q">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="__module.model.layers.1.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="231">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_1115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_1117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_1119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_1071" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="__module.model.layers.1.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="241,x2.5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_6113" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="590" name="__module.model.layers.1.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="242">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Constant_1012" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_1056" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_1058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_1010" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="__module.model.layers.1.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="236,x1.5">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="__module.model.layers.1.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="244">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="__module.model.layers.1.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="245">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="__module.model.layers.1.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="246,query">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_13081" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="67008" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Transpose_13082" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_13083" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Reshape_13084" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_9891" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_9862" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_9856" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_9857" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_9858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_9859" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Slice_9860" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Convert_9861" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Constant_9863" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="612" name="Gather_9864" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Constant_9865" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Reshape_9866" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Constant_9873" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_9867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_9868" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_9869" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_9870" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Slice_9871" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Convert_9872" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_9874" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="623" name="Gather_9875" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Constant_9876" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Reshape_9877" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Add_9878" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Convert_9879" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_9880" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Reshape_9881" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_9882" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Add_9883" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Constant_9884" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Reshape_9885" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_9892" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="635" name="Gather_9893" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Convert_9895" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Convert_9889" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Convert_9886" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_9887" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="Multiply_9888" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Multiply_9890" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Convert_9894" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Multiply_9896" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Constant_9897" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Reshape_9898" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Convert_9899" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="__module.model.layers.1.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="220">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_5959" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61120" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Reshape_5960" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="__module.model.layers.1.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="223,k">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="__module.model.layers.1.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="247">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_1257" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_1259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60864" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_1261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_1213" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="__module.model.layers.1.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="257,x2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_6115" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="60992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="__module.model.layers.1.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="258">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_1154" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_1198" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_1200" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_1152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="__module.model.layers.1.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="252,x1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="__module.model.layers.1.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="260">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="__module.model.layers.1.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="261">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="__module.model.layers.1.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="262,key">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Transpose_13085" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Constant_13087" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Reshape_13088" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Constant_9844" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="61312" size="16" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_9833" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_9827" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Constant_9828" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="61376" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Constant_9829" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Constant_9830" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Slice_9831" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_9832" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_9834" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="680" name="Gather_9835" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Constant_9836" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Reshape_9837" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Convert_9838" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_9845" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="685" name="Gather_9846" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Convert_9848" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Convert_9842" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Convert_9839" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Constant_9840" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="690" name="Multiply_9841" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Multiply_9843" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Convert_9847" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Multiply_9849" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_9850" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Reshape_9851" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Convert_9852" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module.model.layers.1.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="225">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Constant_5962" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61120" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Reshape_5963" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="__module.model.layers.1.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="228,value">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Transpose_13086" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_13089" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67072" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Reshape_13090" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_6155" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="Constant_14772" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="707" name="Constant_13091" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Constant_13093" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Constant_13094" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_13095" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_13096" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_13097" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_13098" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="714" name="Constant_13099" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="715" name="Constant_13100" type="Const" version="opset1">
			<data element_type="f32" shape="0, 0, 0, 0" offset="67136" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Constant_13101" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="39744" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="717" name="Constant_13102" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Constant_13103" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Constant_13104" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_13105" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Constant_13106" type="Const" version="opset1">
			<data element_type="u8" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="U8">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Constant_13107" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="67136" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="PagedAttentionExtension_13108" type="PagedAttentionExtension" version="extension">
			<data write_kv_cache="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="5" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="6" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="7" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="8" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="9" precision="FP32" />
				<port id="10" precision="I32" />
				<port id="11" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="12" precision="I32" />
				<port id="13" precision="I32">
					<dim>0</dim>
				</port>
				<port id="14" precision="I32">
					<dim>0</dim>
				</port>
				<port id="15" precision="I32">
					<dim>0</dim>
				</port>
				<port id="16" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="17" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="18" precision="I32" />
				<port id="19" precision="I32" />
				<port id="20" precision="FP32">
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
				</port>
				<port id="21" precision="I32" />
				<port id="22" precision="I32">
					<dim>0</dim>
				</port>
				<port id="23" precision="I32">
					<dim>0</dim>
				</port>
				<port id="24" precision="I32">
					<dim>0</dim>
				</port>
				<port id="25" precision="I32">
					<dim>0</dim>
				</port>
				<port id="26" precision="U8">
					<dim>0</dim>
				</port>
				<port id="27" precision="I32">
					<dim>0</dim>
				</port>
			</input>
			<output>
				<port id="28" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="29" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="30" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Constant_13113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_13114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_13115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="ShapeOf_13111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Constant_13110" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="729" name="Constant_13109" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="730" name="Gather_13112" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="731" name="Constant_13116" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="732" name="Unsqueeze_13117" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Concat_13118" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Reshape_13119" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="ScaledDotProductAttention_6156" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="__module.model.layers.1.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="60672" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="266">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_5965" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Reshape_5966" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_10194" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Reshape_10195" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Constant_10196" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="rotation:model.layers.1.self_attn.o_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_10198" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Reshape_10199" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_9973" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Constant_9944" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_9938" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_9939" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_9940" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_9941" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Slice_9942" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Convert_9943" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_9945" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="755" name="Gather_9946" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_9947" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Reshape_9948" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_9955" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_9949" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Constant_9950" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Constant_9951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_9952" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Slice_9953" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Convert_9954" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_9956" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="766" name="Gather_9957" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_9958" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Reshape_9959" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Add_9960" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Convert_9961" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_9962" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Reshape_9963" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_9964" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Add_9965" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Constant_9966" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Reshape_9967" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Constant_9974" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="778" name="Gather_9975" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Convert_9977" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Convert_9971" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Convert_9968" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_9969" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="783" name="Multiply_9970" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Multiply_9972" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Convert_9976" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Multiply_9978" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Constant_9979" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="60544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Reshape_9980" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Convert_9981" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="__module.model.layers.1.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272,hidden_states.33">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="__module.model.layers.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,275,hidden_states.35,hidden_states.37">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Constant_5621" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="66624" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_5620" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Constant_5618" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60224" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="__module.model.layers.1.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_1361" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="__module.model.layers.1.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="278,variance.7">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="Constant_5619" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="__module.model.layers.1.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="279">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281,282,hidden_states.39,hidden_states.41">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="283">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Constant_10200" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Reshape_10201" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Constant_10202" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="rotation:model.layers.1.mlp.gate_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_10204" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Reshape_10205" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_10008" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="60416" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Constant_9991" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Constant_9985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_9986" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Constant_9987" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Constant_9988" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Slice_9989" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Convert_9990" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_9992" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="819" name="Gather_9993" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_9994" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Reshape_9995" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Convert_9996" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_9997" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Reshape_9998" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_9999" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="60480" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="Add_10000" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_10001" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Reshape_10002" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Constant_10009" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="830" name="Gather_10010" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Convert_10012" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Convert_10006" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Convert_10003" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Constant_10004" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="835" name="Multiply_10005" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Multiply_10007" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Convert_10011" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Multiply_10013" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Constant_10014" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Reshape_10015" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Convert_10016" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="__module.model.layers.1.mlp.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="292,input">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="__module.model.layers.1.mlp.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="293">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_10055" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Constant_10026" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Constant_10020" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_10021" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Constant_10022" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Constant_10023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Slice_10024" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Convert_10025" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Constant_10027" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="853" name="Gather_10028" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Constant_10029" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Reshape_10030" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Constant_10037" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Constant_10031" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Constant_10032" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Constant_10033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Constant_10034" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Slice_10035" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Convert_10036" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_10038" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="864" name="Gather_10039" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="Constant_10040" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Reshape_10041" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Add_10042" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Convert_10043" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_10044" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Reshape_10045" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_10046" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Add_10047" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_10048" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Reshape_10049" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_10056" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="876" name="Gather_10057" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Convert_10059" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Convert_10053" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Convert_10050" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_10051" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="881" name="Multiply_10052" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Multiply_10054" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Convert_10058" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Multiply_10060" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_10061" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Reshape_10062" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Convert_10063" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="__module.model.layers.1.mlp.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="295">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="__module.model.layers.1.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="296">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_10206" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="61952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Reshape_10207" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Constant_10208" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="62016" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="rotation:model.layers.1.mlp.down_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Constant_10210" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="66112" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Reshape_10211" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Constant_10102" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_10073" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Constant_10067" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_10068" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Constant_10069" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Constant_10070" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="Slice_10071" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Convert_10072" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Constant_10074" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="905" name="Gather_10075" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Constant_10076" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="Reshape_10077" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Constant_10084" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Constant_10078" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_10079" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Constant_10080" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Constant_10081" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Slice_10082" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Convert_10083" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_10085" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="916" name="Gather_10086" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Constant_10087" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="Reshape_10088" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Add_10089" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Convert_10090" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="Constant_10091" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Reshape_10092" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Constant_10093" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Add_10094" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_10095" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Reshape_10096" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_10103" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="928" name="Gather_10104" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Convert_10106" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Convert_10100" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Convert_10097" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="Constant_10098" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="933" name="Multiply_10099" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Multiply_10101" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Convert_10105" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Multiply_10107" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_10108" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="66304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="Reshape_10109" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Convert_10110" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="__module.model.layers.1.mlp.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="298,hidden_states.43">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="__module.model.layers.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="299,first,layer_output.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_5624" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60160" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Constant_5622" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60224" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="__module.model.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="305">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Constant_1446" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="60288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="__module.model.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="307,variance">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_5623" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="60352" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="__module.model.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="308">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="__module.model.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="__module.model.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="__module.model.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="310,311,hidden_states.49,hidden_states.51">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="__module.model.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="11,16,21,312,hidden_states">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_14774" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="954" name="Gather_14775" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Constant_10212" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="43392" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Reshape_10213" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_10214" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="43456" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="rotation:lm_head:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="Constant_10216" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="59840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Reshape_10217" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Constant_10149" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="40192" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Constant_10120" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="40256" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="Constant_10114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_10115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Constant_10116" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Constant_10117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="Slice_10118" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="Convert_10119" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Constant_10121" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="970" name="Gather_10122" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Constant_10123" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Reshape_10124" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Constant_10131" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="41024" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Constant_10125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40768" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_10126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="43072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_10127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40832" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Constant_10128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="Slice_10129" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Convert_10130" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Constant_10132" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="981" name="Gather_10133" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Constant_10134" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="Reshape_10135" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Add_10136" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Convert_10137" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_10138" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="43136" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Reshape_10139" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_10140" type="Const" version="opset1">
			<data element_type="i32" shape="2, 1" offset="43200" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Add_10141" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_10142" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="40960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Reshape_10143" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_10150" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="39808" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="993" name="Gather_10151" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Convert_10153" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Convert_10147" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Convert_10144" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Constant_10145" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="43264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="998" name="Multiply_10146" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Multiply_10148" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Convert_10152" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Multiply_10154" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Constant_10155" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="43328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Reshape_10156" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Convert_10157" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="__module.lm_head/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logits">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Result_6157" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="230" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="430" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="465" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="752" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="763" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="780" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="781" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="861" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="850" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="913" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="902" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="931" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="978" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="967" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="995" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="996" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="723" to-port="12" />
		<edge from-layer="50" from-port="0" to-layer="333" to-port="12" />
		<edge from-layer="51" from-port="0" to-layer="333" to-port="5" />
		<edge from-layer="51" from-port="0" to-layer="723" to-port="5" />
		<edge from-layer="52" from-port="0" to-layer="333" to-port="6" />
		<edge from-layer="52" from-port="0" to-layer="723" to-port="6" />
		<edge from-layer="53" from-port="0" to-layer="723" to-port="8" />
		<edge from-layer="53" from-port="0" to-layer="333" to-port="8" />
		<edge from-layer="54" from-port="0" to-layer="723" to-port="7" />
		<edge from-layer="54" from-port="0" to-layer="333" to-port="7" />
		<edge from-layer="55" from-port="0" to-layer="333" to-port="3" />
		<edge from-layer="56" from-port="0" to-layer="333" to-port="4" />
		<edge from-layer="57" from-port="0" to-layer="723" to-port="3" />
		<edge from-layer="58" from-port="0" to-layer="723" to-port="4" />
		<edge from-layer="59" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="60" from-port="0" to-layer="952" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="70" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="64" from-port="0" to-layer="67" to-port="2" />
		<edge from-layer="65" from-port="0" to-layer="67" to-port="3" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="4" />
		<edge from-layer="67" from-port="5" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="70" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="2" />
		<edge from-layer="70" from-port="3" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="75" from-port="0" to-layer="78" to-port="2" />
		<edge from-layer="76" from-port="0" to-layer="78" to-port="3" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="4" />
		<edge from-layer="78" from-port="5" to-layer="79" to-port="0" />
		<edge from-layer="79" from-port="1" to-layer="81" to-port="1" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="2" />
		<edge from-layer="81" from-port="3" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="85" from-port="1" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="93" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="2" />
		<edge from-layer="93" from-port="3" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="99" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="109" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="109" to-port="1" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="2" />
		<edge from-layer="109" from-port="3" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="115" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="115" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="1" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="133" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="133" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="143" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="4" />
		<edge from-layer="140" from-port="5" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="143" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="2" />
		<edge from-layer="143" from-port="3" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="148" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="2" />
		<edge from-layer="154" from-port="3" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="162" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="160" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="1" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="170" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="170" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="177" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="2" />
		<edge from-layer="177" from-port="3" to-layer="180" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="2" />
		<edge from-layer="180" from-port="3" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="190" from-port="2" to-layer="262" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="583" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="652" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="196" to-port="2" />
		<edge from-layer="194" from-port="0" to-layer="196" to-port="3" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="4" />
		<edge from-layer="196" from-port="5" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="200" from-port="0" to-layer="203" to-port="2" />
		<edge from-layer="201" from-port="0" to-layer="203" to-port="3" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="4" />
		<edge from-layer="203" from-port="5" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="2" to-layer="276" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="207" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="666" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="597" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="222" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="216" from-port="0" to-layer="219" to-port="2" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="3" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="4" />
		<edge from-layer="219" from-port="5" to-layer="220" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="222" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="222" from-port="3" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="227" from-port="0" to-layer="230" to-port="2" />
		<edge from-layer="228" from-port="0" to-layer="230" to-port="3" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="4" />
		<edge from-layer="230" from-port="5" to-layer="231" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="233" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="233" from-port="3" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="1" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="2" />
		<edge from-layer="245" from-port="3" to-layer="246" to-port="0" />
		<edge from-layer="246" from-port="1" to-layer="253" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="251" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="256" from-port="1" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="262" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="3" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="4" />
		<edge from-layer="267" from-port="5" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="271" from-port="0" to-layer="274" to-port="2" />
		<edge from-layer="272" from-port="0" to-layer="274" to-port="3" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="4" />
		<edge from-layer="274" from-port="5" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="333" to-port="1" />
		<edge from-layer="281" from-port="0" to-layer="295" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="287" to-port="2" />
		<edge from-layer="285" from-port="0" to-layer="287" to-port="3" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="4" />
		<edge from-layer="287" from-port="5" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="2" />
		<edge from-layer="290" from-port="3" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="295" to-port="1" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="2" />
		<edge from-layer="295" from-port="3" to-layer="296" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="303" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="301" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="333" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="333" to-port="9" />
		<edge from-layer="316" from-port="0" to-layer="333" to-port="10" />
		<edge from-layer="317" from-port="0" to-layer="333" to-port="11" />
		<edge from-layer="318" from-port="0" to-layer="333" to-port="13" />
		<edge from-layer="319" from-port="0" to-layer="333" to-port="14" />
		<edge from-layer="320" from-port="0" to-layer="333" to-port="15" />
		<edge from-layer="321" from-port="0" to-layer="333" to-port="16" />
		<edge from-layer="322" from-port="0" to-layer="333" to-port="17" />
		<edge from-layer="323" from-port="0" to-layer="333" to-port="18" />
		<edge from-layer="324" from-port="0" to-layer="333" to-port="19" />
		<edge from-layer="325" from-port="0" to-layer="333" to-port="20" />
		<edge from-layer="326" from-port="0" to-layer="333" to-port="21" />
		<edge from-layer="327" from-port="0" to-layer="333" to-port="22" />
		<edge from-layer="328" from-port="0" to-layer="333" to-port="23" />
		<edge from-layer="329" from-port="0" to-layer="333" to-port="24" />
		<edge from-layer="330" from-port="0" to-layer="333" to-port="25" />
		<edge from-layer="331" from-port="0" to-layer="333" to-port="26" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="27" />
		<edge from-layer="333" from-port="28" to-layer="344" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="336" from-port="0" to-layer="343" to-port="2" />
		<edge from-layer="337" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="340" from-port="3" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="3" />
		<edge from-layer="343" from-port="4" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="365" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="359" from-port="0" to-layer="362" to-port="2" />
		<edge from-layer="360" from-port="0" to-layer="362" to-port="3" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="4" />
		<edge from-layer="362" from-port="5" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="2" />
		<edge from-layer="365" from-port="3" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="376" to-port="1" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="2" />
		<edge from-layer="376" from-port="3" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="382" to-port="0" />
		<edge from-layer="379" from-port="1" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="1" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="389" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="407" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="411" from-port="0" to-layer="414" to-port="2" />
		<edge from-layer="412" from-port="0" to-layer="414" to-port="3" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="4" />
		<edge from-layer="414" from-port="5" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="417" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="2" />
		<edge from-layer="417" from-port="3" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="2" />
		<edge from-layer="428" from-port="3" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="1" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="445" from-port="0" to-layer="448" to-port="2" />
		<edge from-layer="446" from-port="0" to-layer="448" to-port="3" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="4" />
		<edge from-layer="448" from-port="5" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="451" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="2" />
		<edge from-layer="451" from-port="3" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="1" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="462" from-port="3" to-layer="463" to-port="0" />
		<edge from-layer="463" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="468" to-port="0" />
		<edge from-layer="465" from-port="1" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="473" from-port="1" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="491" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="485" from-port="0" to-layer="488" to-port="2" />
		<edge from-layer="486" from-port="0" to-layer="488" to-port="3" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="4" />
		<edge from-layer="488" from-port="5" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="491" to-port="1" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="2" />
		<edge from-layer="491" from-port="3" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="496" from-port="0" to-layer="499" to-port="2" />
		<edge from-layer="497" from-port="0" to-layer="499" to-port="3" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="4" />
		<edge from-layer="499" from-port="5" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="502" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="502" from-port="3" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="1" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="514" to-port="1" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="2" />
		<edge from-layer="514" from-port="3" to-layer="515" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="517" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="549" from-port="0" to-layer="552" to-port="2" />
		<edge from-layer="550" from-port="0" to-layer="552" to-port="3" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="4" />
		<edge from-layer="552" from-port="5" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="555" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="2" />
		<edge from-layer="555" from-port="3" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="566" from-port="3" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="574" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="572" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="573" from-port="1" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="577" from-port="1" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="595" to-port="2" />
		<edge from-layer="593" from-port="0" to-layer="595" to-port="3" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="4" />
		<edge from-layer="595" from-port="5" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="735" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="635" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="612" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="606" from-port="0" to-layer="609" to-port="2" />
		<edge from-layer="607" from-port="0" to-layer="609" to-port="3" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="4" />
		<edge from-layer="609" from-port="5" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="612" to-port="1" />
		<edge from-layer="611" from-port="0" to-layer="612" to-port="2" />
		<edge from-layer="612" from-port="3" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="617" from-port="0" to-layer="620" to-port="2" />
		<edge from-layer="618" from-port="0" to-layer="620" to-port="3" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="4" />
		<edge from-layer="620" from-port="5" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="623" to-port="1" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="2" />
		<edge from-layer="623" from-port="3" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="1" to-layer="629" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="635" from-port="3" to-layer="636" to-port="0" />
		<edge from-layer="636" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="637" from-port="1" to-layer="641" to-port="0" />
		<edge from-layer="638" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="1" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="652" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="654" from-port="0" to-layer="657" to-port="2" />
		<edge from-layer="655" from-port="0" to-layer="657" to-port="3" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="4" />
		<edge from-layer="657" from-port="5" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="661" from-port="0" to-layer="664" to-port="2" />
		<edge from-layer="662" from-port="0" to-layer="664" to-port="3" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="4" />
		<edge from-layer="664" from-port="5" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="723" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="680" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="677" to-port="2" />
		<edge from-layer="675" from-port="0" to-layer="677" to-port="3" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="4" />
		<edge from-layer="677" from-port="5" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="680" to-port="1" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="2" />
		<edge from-layer="680" from-port="3" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="683" from-port="1" to-layer="685" to-port="1" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="2" />
		<edge from-layer="685" from-port="3" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="1" to-layer="693" to-port="0" />
		<edge from-layer="687" from-port="1" to-layer="691" to-port="0" />
		<edge from-layer="688" from-port="1" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="1" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="696" from-port="1" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="723" to-port="2" />
		<edge from-layer="705" from-port="0" to-layer="723" to-port="9" />
		<edge from-layer="706" from-port="0" to-layer="723" to-port="10" />
		<edge from-layer="707" from-port="0" to-layer="723" to-port="11" />
		<edge from-layer="708" from-port="0" to-layer="723" to-port="13" />
		<edge from-layer="709" from-port="0" to-layer="723" to-port="14" />
		<edge from-layer="710" from-port="0" to-layer="723" to-port="15" />
		<edge from-layer="711" from-port="0" to-layer="723" to-port="16" />
		<edge from-layer="712" from-port="0" to-layer="723" to-port="17" />
		<edge from-layer="713" from-port="0" to-layer="723" to-port="18" />
		<edge from-layer="714" from-port="0" to-layer="723" to-port="19" />
		<edge from-layer="715" from-port="0" to-layer="723" to-port="20" />
		<edge from-layer="716" from-port="0" to-layer="723" to-port="21" />
		<edge from-layer="717" from-port="0" to-layer="723" to-port="22" />
		<edge from-layer="718" from-port="0" to-layer="723" to-port="23" />
		<edge from-layer="719" from-port="0" to-layer="723" to-port="24" />
		<edge from-layer="720" from-port="0" to-layer="723" to-port="25" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="26" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="27" />
		<edge from-layer="723" from-port="28" to-layer="734" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="733" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="726" from-port="0" to-layer="733" to-port="2" />
		<edge from-layer="727" from-port="1" to-layer="730" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="2" />
		<edge from-layer="730" from-port="3" to-layer="732" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="3" />
		<edge from-layer="733" from-port="4" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="735" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="739" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="749" from-port="0" to-layer="752" to-port="2" />
		<edge from-layer="750" from-port="0" to-layer="752" to-port="3" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="4" />
		<edge from-layer="752" from-port="5" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="755" to-port="1" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="2" />
		<edge from-layer="755" from-port="3" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="769" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="763" to-port="2" />
		<edge from-layer="761" from-port="0" to-layer="763" to-port="3" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="4" />
		<edge from-layer="763" from-port="5" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="766" to-port="1" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="2" />
		<edge from-layer="766" from-port="3" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="2" />
		<edge from-layer="778" from-port="3" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="786" to-port="0" />
		<edge from-layer="780" from-port="1" to-layer="784" to-port="0" />
		<edge from-layer="781" from-port="1" to-layer="783" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="789" from-port="1" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="803" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="801" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="804" from-port="0" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="830" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="813" from-port="0" to-layer="816" to-port="2" />
		<edge from-layer="814" from-port="0" to-layer="816" to-port="3" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="4" />
		<edge from-layer="816" from-port="5" to-layer="817" to-port="0" />
		<edge from-layer="817" from-port="1" to-layer="819" to-port="1" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="2" />
		<edge from-layer="819" from-port="3" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="822" from-port="1" to-layer="824" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="828" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="830" from-port="3" to-layer="831" to-port="0" />
		<edge from-layer="831" from-port="1" to-layer="838" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="835" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="837" from-port="1" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="1" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="843" from-port="1" to-layer="889" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="853" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="847" from-port="0" to-layer="850" to-port="2" />
		<edge from-layer="848" from-port="0" to-layer="850" to-port="3" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="4" />
		<edge from-layer="850" from-port="5" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="853" to-port="1" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="2" />
		<edge from-layer="853" from-port="3" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="856" from-port="0" to-layer="864" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="858" from-port="0" to-layer="861" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="861" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="4" />
		<edge from-layer="861" from-port="5" to-layer="862" to-port="0" />
		<edge from-layer="862" from-port="1" to-layer="864" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="2" />
		<edge from-layer="864" from-port="3" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="876" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="2" />
		<edge from-layer="876" from-port="3" to-layer="877" to-port="0" />
		<edge from-layer="877" from-port="1" to-layer="884" to-port="0" />
		<edge from-layer="878" from-port="1" to-layer="882" to-port="0" />
		<edge from-layer="879" from-port="1" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="883" from-port="1" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="887" from-port="1" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="905" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="902" to-port="2" />
		<edge from-layer="900" from-port="0" to-layer="902" to-port="3" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="4" />
		<edge from-layer="902" from-port="5" to-layer="903" to-port="0" />
		<edge from-layer="903" from-port="1" to-layer="905" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="2" />
		<edge from-layer="905" from-port="3" to-layer="907" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="916" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="913" to-port="1" />
		<edge from-layer="910" from-port="0" to-layer="913" to-port="2" />
		<edge from-layer="911" from-port="0" to-layer="913" to-port="3" />
		<edge from-layer="912" from-port="0" to-layer="913" to-port="4" />
		<edge from-layer="913" from-port="5" to-layer="914" to-port="0" />
		<edge from-layer="914" from-port="1" to-layer="916" to-port="1" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="2" />
		<edge from-layer="916" from-port="3" to-layer="918" to-port="0" />
		<edge from-layer="917" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="1" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="0" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="927" from-port="0" to-layer="928" to-port="2" />
		<edge from-layer="928" from-port="3" to-layer="929" to-port="0" />
		<edge from-layer="929" from-port="1" to-layer="936" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="934" to-port="0" />
		<edge from-layer="931" from-port="1" to-layer="933" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="935" from-port="1" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="941" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="950" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="948" from-port="2" to-layer="949" to-port="0" />
		<edge from-layer="949" from-port="1" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="2" />
		<edge from-layer="954" from-port="3" to-layer="956" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="959" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="961" from-port="0" to-layer="993" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="970" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="964" from-port="0" to-layer="967" to-port="2" />
		<edge from-layer="965" from-port="0" to-layer="967" to-port="3" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="4" />
		<edge from-layer="967" from-port="5" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="970" to-port="1" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="2" />
		<edge from-layer="970" from-port="3" to-layer="972" to-port="0" />
		<edge from-layer="971" from-port="0" to-layer="972" to-port="1" />
		<edge from-layer="972" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="973" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="975" from-port="0" to-layer="978" to-port="2" />
		<edge from-layer="976" from-port="0" to-layer="978" to-port="3" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="4" />
		<edge from-layer="978" from-port="5" to-layer="979" to-port="0" />
		<edge from-layer="979" from-port="1" to-layer="981" to-port="1" />
		<edge from-layer="980" from-port="0" to-layer="981" to-port="2" />
		<edge from-layer="981" from-port="3" to-layer="983" to-port="0" />
		<edge from-layer="982" from-port="0" to-layer="983" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="985" from-port="1" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="993" to-port="1" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="2" />
		<edge from-layer="993" from-port="3" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="1001" to-port="0" />
		<edge from-layer="995" from-port="1" to-layer="999" to-port="0" />
		<edge from-layer="996" from-port="1" to-layer="998" to-port="0" />
		<edge from-layer="997" from-port="0" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1004" from-port="1" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1006" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<pagecast>
			<context_length value="256" />
			<windows value="0,0" />
		</pagecast>
		<runtime_options>
			<ACTIVATIONS_SCALE_FACTOR value="8.0" />
		</runtime_options>
	</rt_info>
</net>