<?xml version='1.0' encoding='utf-8'?>
<net name="Model5" version="11">
	<layers>
		<layer id="0" name="input_ids" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="input_ids">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="attention_mask" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="attention_mask">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="position_ids" type="Parameter" version="opset1">
			<data shape="?,?" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="position_ids">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="beam_idx" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="beam_idx">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="weight:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,48" element_type="u8" offset="0" size="19200" />
			<output>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,1" element_type="i8" offset="19200" size="400" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="row_scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,1,1" element_type="f16" offset="19648" size="800" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="weight:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,40" element_type="u8" offset="20480" size="2560" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="scales:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="23040" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="row_scales:model.layers.0.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="23104" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="weight:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,32" element_type="u8" offset="23232" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="scales:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="24256" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="row_scales:model.layers.0.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="24320" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="weight:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,24" element_type="u8" offset="24384" size="768" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="scales:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="25152" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="row_scales:model.layers.0.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="25216" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="weight:model.layers.0.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,64" element_type="i8" offset="25280" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="scales:model.layers.0.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="29376" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="weight:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,48" element_type="u8" offset="29504" size="4608" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="scales:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="34112" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="row_scales:model.layers.0.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="34240" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="weight:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,40" element_type="u8" offset="34432" size="3840" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="scales:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="38272" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="row_scales:model.layers.0.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="38400" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="weight:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,16" element_type="u8" offset="38592" size="3072" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="scales:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,1" element_type="i8" offset="41664" size="192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="row_scales:model.layers.0.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="41856" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="weight:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,24" element_type="u8" offset="41984" size="768" />
			<output>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="i8" offset="42752" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="row_scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="42816" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="weight:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,64" element_type="i8" offset="42880" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="scales:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="32,1,1" element_type="f16" offset="44928" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="weight:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,48" element_type="u8" offset="44992" size="3072" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="48064" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="row_scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="48128" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="weight:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,40" element_type="u8" offset="48256" size="2560" />
			<output>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="i8" offset="50816" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="row_scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="64,1,1" element_type="f16" offset="50880" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="weight:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,32" element_type="u8" offset="51008" size="3072" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="scales:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="54080" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="row_scales:model.layers.1.mlp.gate_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="54208" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="weight:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,24" element_type="u8" offset="54400" size="2304" />
			<output>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="scales:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="i8" offset="56704" size="96" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="row_scales:model.layers.1.mlp.up_proj" type="Const" version="opset1">
			<data shape="96,1,1" element_type="f16" offset="56832" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="weight:model.layers.1.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,32" element_type="i8" offset="57024" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="scales:model.layers.1.mlp.down_proj" type="Const" version="opset1">
			<data shape="64,3,1" element_type="f16" offset="63168" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="weight:lm_head" type="Const" version="opset1">
			<data shape="400,1,48" element_type="u8" offset="63552" size="19200" />
			<output>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="scales:lm_head" type="Const" version="opset1">
			<data shape="400,1,1" element_type="i8" offset="82752" size="400" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="row_scales:lm_head" type="Const" version="opset1">
			<data shape="400,1,1" element_type="f16" offset="83200" size="800" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Constant_15891" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="50" name="ShapeOf_15877" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Constant_15879" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Constant_15881" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="53" name="Gather_15882" type="Gather" version="opset8">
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
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_15884" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_15886" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Constant_15888" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Concat_15889" type="Concat" version="opset1">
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
		<layer id="58" name="Broadcast_15892" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="ReadValue_15637" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.1.valuepresent.1.value" variable_type="f32" variable_shape="?,2,?,16" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.1.value">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Constant_15391" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="61" name="Gather_15392" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_13318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="84288" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_20303" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="84544" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Constant_20280" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Constant_20274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Constant_20275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Constant_20276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Constant_20277" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Slice_20278" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Convert_20279" type="Convert" version="opset1">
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
		<layer id="71" name="Constant_20281" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="72" name="Gather_20282" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_20283" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Reshape_20284" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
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
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_20291" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="85312" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_20285" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_20286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86336" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Constant_20287" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_20288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Slice_20289" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="81" name="Convert_20290" type="Convert" version="opset1">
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
		<layer id="82" name="Constant_20292" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="83" name="Gather_20293" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_20294" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Reshape_20295" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Add_20296" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Convert_20297" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_20304" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="89" name="Gather_20305" type="Gather" version="opset8">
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
		<layer id="90" name="Convert_20307" type="Convert" version="opset1">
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
		<layer id="91" name="Convert_20301" type="Convert" version="opset1">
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
		<layer id="92" name="Convert_20298" type="Convert" version="opset1">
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
		<layer id="93" name="Constant_20299" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="Multiply_20300" type="Multiply" version="opset1">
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
		<layer id="95" name="Multiply_20302" type="Multiply" version="opset1">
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
		<layer id="96" name="Convert_20306" type="Convert" version="opset1">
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
		<layer id="97" name="Multiply_20308" type="Multiply" version="opset1">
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
		<layer id="98" name="Constant_20309" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="86464" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Reshape_20310" type="Reshape" version="opset1">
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
		<layer id="100" name="Convert_20311" type="Convert" version="opset1">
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
		<layer id="101" name="__module.model.embed_tokens/ov_ext::embedding/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="__module.model.embed_tokens/ov_ext::embedding/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="103" name="__module.model.embed_tokens/ov_ext::embedding/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="156,70,hidden_states.1,inputs_embeds">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_20790" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Reshape_20791" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_20792" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="rotation:model.embed_tokens:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_20794" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Reshape_20795" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_13310" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="103040" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_13309" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_13307" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.model.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="157">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_913" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="__module.model.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="159,variance.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_13308" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="__module.model.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="160">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="161">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="162,163,hidden_states.3,hidden_states.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="164,hidden_states.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_20796" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Reshape_20797" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_20798" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="rotation:model.layers.0.self_attn.q_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_20800" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Reshape_20801" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_20344" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="103552" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_20321" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_20315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_20316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_20317" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_20318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Slice_20319" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Convert_20320" type="Convert" version="opset1">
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
		<layer id="136" name="Constant_20322" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="137" name="Gather_20323" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_20324" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Reshape_20325" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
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
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Constant_20332" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="103680" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_20326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_20327" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="105728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_20328" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_20329" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Slice_20330" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Convert_20331" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_20333" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="148" name="Gather_20334" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_20335" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Reshape_20336" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Add_20337" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Convert_20338" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_20345" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="154" name="Gather_20346" type="Gather" version="opset8">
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
		<layer id="155" name="Convert_20348" type="Convert" version="opset1">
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
		<layer id="156" name="Convert_20342" type="Convert" version="opset1">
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
		<layer id="157" name="Convert_20339" type="Convert" version="opset1">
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
		<layer id="158" name="Constant_20340" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="Multiply_20341" type="Multiply" version="opset1">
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
		<layer id="160" name="Multiply_20343" type="Multiply" version="opset1">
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
		<layer id="161" name="Convert_20347" type="Convert" version="opset1">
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
		<layer id="162" name="Multiply_20349" type="Multiply" version="opset1">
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
		<layer id="163" name="Constant_20350" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Reshape_20351" type="Reshape" version="opset1">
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
		<layer id="165" name="Convert_20352" type="Convert" version="opset1">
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="175">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_13983" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105856" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="__module.model.layers.0.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="177">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.model.layers.0.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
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
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="178,q.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.model.rotary_emb/aten::to/Convert" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1" offset="105984" size="32" />
			<output>
				<port id="0" precision="FP32" names="127">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="57" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64" names="57" />
			</output>
		</layer>
		<layer id="173" name="__module.model.rotary_emb/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="133,134">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="__module.model.rotary_emb/aten::to/Convert_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="135,137,position_ids_expanded,position_ids_expanded.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="__module.model.rotary_emb/aten::matmul/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="138">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="__module.model.rotary_emb/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="106048" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="__module.model.rotary_emb/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="139,freqs">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="__module.model.rotary_emb/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="141,emb">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="__module.model.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="142,143,146,cos.1,cos.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="189,339,cos,cos.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="__module.model.layers.0.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="191">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_1208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_1210" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_1212" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_1164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.model.layers.0.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="201,x2.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="__module.model.layers.0.self_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="106304" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="188" name="__module.model.layers.0.self_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="__module.model.layers.0.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="202">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_1105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_1149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_1151" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_1103" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.model.layers.0.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="196,x1.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.model.layers.0.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="204">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="__module.model.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="144,145,147,sin.1,sin.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="190,340,sin,sin.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="__module.model.layers.0.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="205">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="__module.model.layers.0.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="206,query.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_15903" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="Constant_15896" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_15898" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_15900" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Concat_15901" type="Concat" version="opset1">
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
		<layer id="205" name="Broadcast_15904" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="ReadValue_15631" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.keypresent.0.key" variable_type="f32" variable_shape="?,2,?,16" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.0.key">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_15382" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="208" name="Gather_15383" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Constant_20373" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="106368" size="16" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_20362" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Constant_20356" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_20357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_20358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_20359" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Slice_20360" type="Slice" version="opset8">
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
		<layer id="216" name="Convert_20361" type="Convert" version="opset1">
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
		<layer id="217" name="Constant_20363" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="218" name="Gather_20364" type="Gather" version="opset8">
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
		<layer id="219" name="Constant_20365" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="106432" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Reshape_20366" type="Reshape" version="opset1">
			<data special_zero="false" />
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
		<layer id="221" name="Convert_20367" type="Convert" version="opset1">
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
		<layer id="222" name="Constant_20374" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="223" name="Gather_20375" type="Gather" version="opset8">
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
		<layer id="224" name="Convert_20377" type="Convert" version="opset1">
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
		<layer id="225" name="Convert_20371" type="Convert" version="opset1">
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
		<layer id="226" name="Convert_20368" type="Convert" version="opset1">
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
		<layer id="227" name="Constant_20369" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="228" name="Multiply_20370" type="Multiply" version="opset1">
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
		<layer id="229" name="Multiply_20372" type="Multiply" version="opset1">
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
		<layer id="230" name="Convert_20376" type="Convert" version="opset1">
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
		<layer id="231" name="Multiply_20378" type="Multiply" version="opset1">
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
		<layer id="232" name="Constant_20379" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="106496" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Reshape_20380" type="Reshape" version="opset1">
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
		<layer id="234" name="Convert_20381" type="Convert" version="opset1">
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
		<layer id="235" name="__module.model.layers.0.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="180">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_13984" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106560" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.model.layers.0.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="182">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="__module.model.layers.0.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="183,k.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="__module.model.layers.0.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="207">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_1350" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_1352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Constant_1354" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_1306" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="__module.model.layers.0.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="217,x2.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="__module.model.layers.0.self_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="106304" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="247" name="__module.model.layers.0.self_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="248" name="__module.model.layers.0.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="218">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_1247" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_1291" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_1293" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_1245" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="__module.model.layers.0.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="212,x1.3">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.model.layers.0.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="220">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.model.layers.0.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="221">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="__module.model.layers.0.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="222,key_states.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="__module.model.layers.0.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="232,233,hidden_states.9">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="56" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64" names="56" />
			</output>
		</layer>
		<layer id="259" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="234,235,236">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.model.layers.0.self_attn/aten::size/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_11672" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="106624" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_11673" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="263" name="Gather_11674" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Constant_11540" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="ShapeOf_13623" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_13624" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="267" name="Constant_13625" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="268" name="Gather_13626" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="74,76,78,q_offset.3" />
			</output>
		</layer>
		<layer id="269" name="Constant_13647" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Reshape_13648" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="ShapeOf_13631" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_13632" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="273" name="Constant_13633" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="274" name="Gather_13634" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="72" />
			</output>
		</layer>
		<layer id="275" name="Constant_13649" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Reshape_13650" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Add_13651" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="230,380">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Constant_11543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="__module.model.layers.0.self_attn/prim::ListConstruct/SequenceMark_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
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
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="__module.model.layers.0.self_attn/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="238,hidden_states.11">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_13985" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="__module.model.layers.0.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="242,key.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_15915" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="284" name="Constant_15908" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Constant_15910" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_15912" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Concat_15913" type="Concat" version="opset1">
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
		<layer id="288" name="Broadcast_15916" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="ReadValue_15633" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.valuepresent.0.value" variable_type="f32" variable_shape="?,2,?,16" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.0.value">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Constant_15385" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="291" name="Gather_15386" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_20414" type="Const" version="opset1">
			<data element_type="i8" shape="8" offset="106752" size="8" />
			<output>
				<port id="0" precision="I8">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_20391" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="106816" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_20385" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_20386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_20387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_20388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Slice_20389" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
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
		<layer id="299" name="Convert_20390" type="Convert" version="opset1">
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
		<layer id="300" name="Constant_20392" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="301" name="Gather_20393" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_20394" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="106432" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Reshape_20395" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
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
		<layer id="304" name="Constant_20402" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="107840" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_20396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Constant_20397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="109888" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_20398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_20399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Slice_20400" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Convert_20401" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_20403" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="312" name="Gather_20404" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_20405" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="106432" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Reshape_20406" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Add_20407" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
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
		<layer id="316" name="Convert_20408" type="Convert" version="opset1">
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
		<layer id="317" name="Constant_20415" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="318" name="Gather_20416" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>8</dim>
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
		<layer id="319" name="Convert_20418" type="Convert" version="opset1">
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
		<layer id="320" name="Convert_20412" type="Convert" version="opset1">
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
		<layer id="321" name="Convert_20409" type="Convert" version="opset1">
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
		<layer id="322" name="Constant_20410" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="323" name="Multiply_20411" type="Multiply" version="opset1">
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
		<layer id="324" name="Multiply_20413" type="Multiply" version="opset1">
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
		<layer id="325" name="Convert_20417" type="Convert" version="opset1">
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
		<layer id="326" name="Multiply_20419" type="Multiply" version="opset1">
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
		<layer id="327" name="Constant_20420" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="106496" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Reshape_20421" type="Reshape" version="opset1">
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
		<layer id="329" name="Convert_20422" type="Convert" version="opset1">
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
		<layer id="330" name="__module.model.layers.0.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="185">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_13986" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106560" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.model.layers.0.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="187">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module.model.layers.0.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="188,value_states.1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.model.layers.0.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="248,249,hidden_states.13">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="__module.model.layers.0.self_attn/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="250,251,252">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module.model.layers.0.self_attn/aten::expand/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="254,hidden_states.15">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_13987" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="__module.model.layers.0.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="258,value.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.model/aten::new_ones/Broadcast" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="109952" size="1" />
			<output>
				<port id="0" precision="BOOL" names="108,result.1" />
			</output>
		</layer>
		<layer id="341" name="__module.model/aten::arange/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="342" name="__module.model/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="80,81,84,kv_length" />
			</output>
		</layer>
		<layer id="343" name="__module.model/aten::arange/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="110016" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="344" name="__module.model/aten::arange/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="93,94,kv_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="54" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" names="54" />
			</output>
		</layer>
		<layer id="346" name="__module.model/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="103">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.model/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="104">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="__module.model/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="105,106,kv_idx">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="__module.model/aten::arange/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="350" name="__module.model/aten::size/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="351" name="__module.model/aten::size/Gather_3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64" names="87" />
			</output>
		</layer>
		<layer id="352" name="__module.model/aten::arange/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="110016" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="353" name="__module.model/aten::arange/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="91">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="__module.model/aten::arange/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="110016" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="355" name="__module.model/aten::arange/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="86,q_length.1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="__module.model/aten::select/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="88,89,q_offset" />
			</output>
		</layer>
		<layer id="357" name="__module.model/aten::add/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="92,q_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="__module.model/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="99">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="__module.model/aten::unsqueeze/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="100,101">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64" names="51" />
			</output>
		</layer>
		<layer id="361" name="__module.model/aten::unsqueeze/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="102,q_idx">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="__module.model/aten::le/LessEqual" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="109,110">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.model/aten::__and__/BitwiseAnd" type="BitwiseAnd" version="opset13">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL" />
				<port id="1" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="111,result">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.model/aten::to/Convert_3" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="71,attention_mask.3">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.model/aten::index/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_3171" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="367" name="__module.model/aten::index/ReduceProd" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_3173" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="106304" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.model/aten::index/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="__module.model/aten::index/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="__module.model/aten::index/Convert" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module.model/aten::arange/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="373" name="Constant_13636" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="374" name="Constant_13637" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="375" name="Gather_13638" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="83" />
			</output>
		</layer>
		<layer id="376" name="__module.model/aten::arange/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="110016" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="377" name="__module.model/aten::arange/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="90,95,batch_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module.model/aten::unsqueeze/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="96">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module.model/aten::unsqueeze/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="97">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module.model/aten::unsqueeze/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="98,batch_idx">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="__module.model/aten::index/Convert_3" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="__module.model/aten::index/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="383" name="__module.model/aten::index/Split" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.model/aten::index/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.model/aten::index/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module.model/aten::index/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_7382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module.model/aten::index/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="__module.model/aten::index/ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="__module.model/aten::index/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="113,114">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="__module.model/aten::__and__/BitwiseAnd_1" type="BitwiseAnd" version="opset13">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="115,attention_mask.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_13797" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Reshape_13798" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_11571" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Constant_748" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="396" name="Unsqueeze_752" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module.model/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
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
		<layer id="398" name="__module.model/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="117,mask">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module.model/aten::to/Convert_5" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="FP32" names="118" />
			</output>
		</layer>
		<layer id="400" name="__module.model/aten::to/Convert_6" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="110080" size="4" />
			<output>
				<port id="0" precision="FP32" names="120" />
			</output>
		</layer>
		<layer id="401" name="__module.model/aten::where/Select" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="122,attention_mask_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.model.layers.0.self_attn/aten::scaled_dot_product_attention/ConvertLike" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="110144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="403" name="__module.model.layers.0.self_attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="259,attn_output.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="__module.model.layers.0.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.model.layers.0.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="260">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_13988" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module.model.layers.0.self_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Convert_20425" type="Convert" version="opset1">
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
		<layer id="409" name="Multiply_20426" type="Multiply" version="opset1">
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
		<layer id="410" name="Constant_20427" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Reshape_20428" type="Reshape" version="opset1">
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
		<layer id="412" name="Convert_20429" type="Convert" version="opset1">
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
		<layer id="413" name="__module.model.layers.0.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="266,hidden_states.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module.model.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="271,273,hidden_states.19,hidden_states.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_13314" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="110208" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_13313" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_13311" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.model.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="274">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_1889" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module.model.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276,variance.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_13312" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="__module.model.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="277">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="278">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="279,280,hidden_states.23,hidden_states.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_20802" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Reshape_20803" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_20804" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="rotation:model.layers.0.mlp.gate_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_20806" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Reshape_20807" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_20462" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="84544" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_20439" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_20433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_20434" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_20435" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_20436" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Slice_20437" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Convert_20438" type="Convert" version="opset1">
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
		<layer id="441" name="Constant_20440" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="442" name="Gather_20441" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_20442" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Reshape_20443" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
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
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_20450" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="85312" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_20444" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_20445" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86336" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_20446" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_20447" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Slice_20448" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="451" name="Convert_20449" type="Convert" version="opset1">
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
		<layer id="452" name="Constant_20451" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="453" name="Gather_20452" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_20453" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Reshape_20454" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Add_20455" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Convert_20456" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_20463" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="459" name="Gather_20464" type="Gather" version="opset8">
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
		<layer id="460" name="Convert_20466" type="Convert" version="opset1">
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
		<layer id="461" name="Convert_20460" type="Convert" version="opset1">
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
		<layer id="462" name="Convert_20457" type="Convert" version="opset1">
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
		<layer id="463" name="Constant_20458" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="464" name="Multiply_20459" type="Multiply" version="opset1">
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
		<layer id="465" name="Multiply_20461" type="Multiply" version="opset1">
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
		<layer id="466" name="Convert_20465" type="Convert" version="opset1">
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
		<layer id="467" name="Multiply_20467" type="Multiply" version="opset1">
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
		<layer id="468" name="Constant_20468" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="110528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Reshape_20469" type="Reshape" version="opset1">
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
		<layer id="470" name="Convert_20470" type="Convert" version="opset1">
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
		<layer id="471" name="__module.model.layers.0.mlp.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="289,input.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="__module.model.layers.0.mlp.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="290">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_20503" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="103552" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_20480" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Constant_20474" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_20475" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_20476" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_20477" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Slice_20478" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Convert_20479" type="Convert" version="opset1">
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
		<layer id="481" name="Constant_20481" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="482" name="Gather_20482" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_20483" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Reshape_20484" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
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
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_20491" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="103680" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_20485" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_20486" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="105728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_20487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_20488" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Slice_20489" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Convert_20490" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Constant_20492" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="493" name="Gather_20493" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_20494" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Reshape_20495" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Add_20496" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Convert_20497" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_20504" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="499" name="Gather_20505" type="Gather" version="opset8">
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
		<layer id="500" name="Convert_20507" type="Convert" version="opset1">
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
		<layer id="501" name="Convert_20501" type="Convert" version="opset1">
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
		<layer id="502" name="Convert_20498" type="Convert" version="opset1">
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
		<layer id="503" name="Constant_20499" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="504" name="Multiply_20500" type="Multiply" version="opset1">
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
		<layer id="505" name="Multiply_20502" type="Multiply" version="opset1">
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
		<layer id="506" name="Convert_20506" type="Convert" version="opset1">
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
		<layer id="507" name="Multiply_20508" type="Multiply" version="opset1">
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
		<layer id="508" name="Constant_20509" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="110528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Reshape_20510" type="Reshape" version="opset1">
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
		<layer id="510" name="Convert_20511" type="Convert" version="opset1">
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
		<layer id="511" name="__module.model.layers.0.mlp.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="292">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="__module.model.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="293">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_20808" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="110592" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Reshape_20809" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_20810" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="110656" size="4096" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="rotation:model.layers.0.mlp.down_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_20812" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="114752" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Reshape_20813" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Constant_20532" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="106368" size="16" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_20521" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Constant_20515" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_20516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_20517" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_20518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Slice_20519" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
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
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Convert_20520" type="Convert" version="opset1">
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
		<layer id="527" name="Constant_20522" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="528" name="Gather_20523" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_20524" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="114816" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Reshape_20525" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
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
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Convert_20526" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_20533" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="533" name="Gather_20534" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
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
		<layer id="534" name="Convert_20536" type="Convert" version="opset1">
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
		<layer id="535" name="Convert_20530" type="Convert" version="opset1">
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
		<layer id="536" name="Convert_20527" type="Convert" version="opset1">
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
		<layer id="537" name="Constant_20528" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="538" name="Multiply_20529" type="Multiply" version="opset1">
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
		<layer id="539" name="Multiply_20531" type="Multiply" version="opset1">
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
		<layer id="540" name="Convert_20535" type="Convert" version="opset1">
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
		<layer id="541" name="Multiply_20537" type="Multiply" version="opset1">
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
		<layer id="542" name="Constant_20538" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="114880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Reshape_20539" type="Reshape" version="opset1">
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
		<layer id="544" name="Convert_20540" type="Convert" version="opset1">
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
		<layer id="545" name="__module.model.layers.0.mlp.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="295,hidden_states.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="__module.model.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="296,306,hidden_states.29,hidden_states.31,layer_output.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_13317" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_13315" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="__module.model.layers.1.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="307">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_1970" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="__module.model.layers.1.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309,variance.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_13316" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="__module.model.layers.1.input_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="310">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="311">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="312,313,hidden_states.33,hidden_states.35">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="314,hidden_states.37">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_20814" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Reshape_20815" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_20816" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="rotation:model.layers.1.self_attn.v_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_20818" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Reshape_20819" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_20573" type="Const" version="opset1">
			<data element_type="i8" shape="8" offset="106752" size="8" />
			<output>
				<port id="0" precision="I8">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_20550" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="106816" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_20544" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Constant_20545" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Constant_20546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_20547" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Slice_20548" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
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
		<layer id="571" name="Convert_20549" type="Convert" version="opset1">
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
		<layer id="572" name="Constant_20551" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="573" name="Gather_20552" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Constant_20553" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="106432" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Reshape_20554" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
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
		<layer id="576" name="Constant_20561" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="107840" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_20555" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_20556" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="109888" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Constant_20557" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_20558" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Slice_20559" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>24</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Convert_20560" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Constant_20562" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="584" name="Gather_20563" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_20564" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="106432" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Reshape_20565" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Add_20566" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>64</dim>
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
		<layer id="588" name="Convert_20567" type="Convert" version="opset1">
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
		<layer id="589" name="Constant_20574" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="590" name="Gather_20575" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>8</dim>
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
		<layer id="591" name="Convert_20577" type="Convert" version="opset1">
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
		<layer id="592" name="Convert_20571" type="Convert" version="opset1">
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
		<layer id="593" name="Convert_20568" type="Convert" version="opset1">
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
		<layer id="594" name="Constant_20569" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="595" name="Multiply_20570" type="Multiply" version="opset1">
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
		<layer id="596" name="Multiply_20572" type="Multiply" version="opset1">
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
		<layer id="597" name="Convert_20576" type="Convert" version="opset1">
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
		<layer id="598" name="Multiply_20578" type="Multiply" version="opset1">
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
		<layer id="599" name="Constant_20579" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="106496" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Reshape_20580" type="Reshape" version="opset1">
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
		<layer id="601" name="Convert_20581" type="Convert" version="opset1">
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
		<layer id="602" name="__module.model.layers.1.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="335">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_13989" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106560" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="__module.model.layers.1.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="337">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="__module.model.layers.1.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="__module.model.layers.1.self_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="338,value_states">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="__module.model.layers.1.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="398,399,hidden_states.43">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_15927" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="609" name="Constant_15920" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_15922" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Constant_15924" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Concat_15925" type="Concat" version="opset1">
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
		<layer id="613" name="Broadcast_15928" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="ReadValue_15635" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.1.keypresent.1.key" variable_type="f32" variable_shape="?,2,?,16" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="past_key_values.1.key">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Constant_15388" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="616" name="Gather_15389" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Convert_20584" type="Convert" version="opset1">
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
		<layer id="618" name="Multiply_20585" type="Multiply" version="opset1">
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
		<layer id="619" name="Constant_20586" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="106496" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Reshape_20587" type="Reshape" version="opset1">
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
		<layer id="621" name="Convert_20588" type="Convert" version="opset1">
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
		<layer id="622" name="__module.model.layers.1.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="330">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_13990" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106560" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="__module.model.layers.1.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="332">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="__module.model.layers.1.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="333,k">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="__module.model.layers.1.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_2407" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_2409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_2411" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_2363" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="__module.model.layers.1.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="367,x2">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="__module.model.layers.1.self_attn/aten::neg/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="106304" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="634" name="__module.model.layers.1.self_attn/aten::neg/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="635" name="__module.model.layers.1.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="368">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_2304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Constant_2348" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_2350" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_2302" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="__module.model.layers.1.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="362,x1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="__module.model.layers.1.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="370">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="__module.model.layers.1.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="371">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="__module.model.layers.1.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="372,key_states">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="__module.model.layers.1.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="382,383,hidden_states.39">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_13326" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="114944" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_20621" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="84544" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_20598" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_20592" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_20593" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Constant_20594" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_20595" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Slice_20596" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Convert_20597" type="Convert" version="opset1">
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
		<layer id="654" name="Constant_20599" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="655" name="Gather_20600" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_20601" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Reshape_20602" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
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
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_20609" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="85312" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Constant_20603" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_20604" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86336" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_20605" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_20606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Slice_20607" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="664" name="Convert_20608" type="Convert" version="opset1">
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
		<layer id="665" name="Constant_20610" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="666" name="Gather_20611" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_20612" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Reshape_20613" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Add_20614" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Convert_20615" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Constant_20622" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="672" name="Gather_20623" type="Gather" version="opset8">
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
		<layer id="673" name="Convert_20625" type="Convert" version="opset1">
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
		<layer id="674" name="Convert_20619" type="Convert" version="opset1">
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
		<layer id="675" name="Convert_20616" type="Convert" version="opset1">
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
		<layer id="676" name="Constant_20617" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="677" name="Multiply_20618" type="Multiply" version="opset1">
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
		<layer id="678" name="Multiply_20620" type="Multiply" version="opset1">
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
		<layer id="679" name="Convert_20624" type="Convert" version="opset1">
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
		<layer id="680" name="Multiply_20626" type="Multiply" version="opset1">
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
		<layer id="681" name="Constant_20627" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Reshape_20628" type="Reshape" version="opset1">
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
		<layer id="683" name="Convert_20629" type="Convert" version="opset1">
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
		<layer id="684" name="__module.model.layers.1.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="325">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_13991" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="105856" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="__module.model.layers.1.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="327">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="__module.model.layers.1.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="328,q">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="__module.model.layers.1.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="341">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_2265" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_2267" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_2269" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_2221" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="__module.model.layers.1.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="351,x2.5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="__module.model.layers.1.self_attn/aten::neg/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="106304" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="696" name="__module.model.layers.1.self_attn/aten::neg/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I32" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="697" name="__module.model.layers.1.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="352">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Constant_2162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Constant_2206" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106112" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Constant_2208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Constant_2160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="106240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="__module.model.layers.1.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32" names="346,x1.5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="__module.model.layers.1.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="__module.model.layers.1.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="355">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="__module.model.layers.1.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="356,query">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="384,385,386">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="__module.model.layers.1.self_attn/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="388,hidden_states.41">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Constant_13992" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="__module.model.layers.1.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="392,key">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="400,401,402">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="__module.model.layers.1.self_attn/aten::expand/Broadcast_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404,hidden_states.45">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_13993" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="106688" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="__module.model.layers.1.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408,value">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="__module.model.layers.1.self_attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="409,attn_output.5">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.model.layers.1.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="105920" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="410">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Constant_13994" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="__module.model.layers.1.self_attn/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="413">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Constant_20820" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Reshape_20821" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Constant_20822" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="rotation:model.layers.1.self_attn.o_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Constant_20824" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Reshape_20825" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_20662" type="Const" version="opset1">
			<data element_type="i8" shape="32" offset="103552" size="32" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_20639" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_20633" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Constant_20634" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Constant_20635" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Constant_20636" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Slice_20637" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Convert_20638" type="Convert" version="opset1">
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
		<layer id="733" name="Constant_20640" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="734" name="Gather_20641" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Constant_20642" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Reshape_20643" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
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
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_20650" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="103680" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_20644" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Constant_20645" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="105728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_20646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Constant_20647" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Slice_20648" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>40</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Convert_20649" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_20651" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="745" name="Gather_20652" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_20653" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103616" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Reshape_20654" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Add_20655" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Convert_20656" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_20663" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="751" name="Gather_20664" type="Gather" version="opset8">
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
		<layer id="752" name="Convert_20666" type="Convert" version="opset1">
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
		<layer id="753" name="Convert_20660" type="Convert" version="opset1">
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
		<layer id="754" name="Convert_20657" type="Convert" version="opset1">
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
		<layer id="755" name="Constant_20658" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="756" name="Multiply_20659" type="Multiply" version="opset1">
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
		<layer id="757" name="Multiply_20661" type="Multiply" version="opset1">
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
		<layer id="758" name="Convert_20665" type="Convert" version="opset1">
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
		<layer id="759" name="Multiply_20667" type="Multiply" version="opset1">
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
		<layer id="760" name="Constant_20668" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="105792" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Reshape_20669" type="Reshape" version="opset1">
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
		<layer id="762" name="Convert_20670" type="Convert" version="opset1">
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
		<layer id="763" name="__module.model.layers.1.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="416,hidden_states.47">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="__module.model.layers.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421,423,hidden_states.49,hidden_states.51">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_13322" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 64" offset="115200" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_13321" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_13319" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="__module.model.layers.1.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="424">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_2946" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="__module.model.layers.1.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="426,variance.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_13320" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="__module.model.layers.1.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="427">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="428">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="429,430,hidden_states.53,hidden_states.55">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="431">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Constant_20826" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Reshape_20827" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Constant_20828" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="rotation:model.layers.1.mlp.gate_proj:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Constant_20830" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Reshape_20831" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="Constant_20691" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="106368" size="16" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Constant_20680" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Constant_20674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Constant_20675" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Constant_20676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Constant_20677" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Slice_20678" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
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
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Convert_20679" type="Convert" version="opset1">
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
		<layer id="791" name="Constant_20681" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="792" name="Gather_20682" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_20683" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Reshape_20684" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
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
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Convert_20685" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_20692" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="797" name="Gather_20693" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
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
		<layer id="798" name="Convert_20695" type="Convert" version="opset1">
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
		<layer id="799" name="Convert_20689" type="Convert" version="opset1">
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
		<layer id="800" name="Convert_20686" type="Convert" version="opset1">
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
		<layer id="801" name="Constant_20687" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="802" name="Multiply_20688" type="Multiply" version="opset1">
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
		<layer id="803" name="Multiply_20690" type="Multiply" version="opset1">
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
		<layer id="804" name="Convert_20694" type="Convert" version="opset1">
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
		<layer id="805" name="Multiply_20696" type="Multiply" version="opset1">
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
		<layer id="806" name="Constant_20697" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="110528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Reshape_20698" type="Reshape" version="opset1">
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
		<layer id="808" name="Convert_20699" type="Convert" version="opset1">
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
		<layer id="809" name="__module.model.layers.1.mlp.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="439,input">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="__module.model.layers.1.mlp.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="440">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Constant_20732" type="Const" version="opset1">
			<data element_type="i8" shape="8" offset="106752" size="8" />
			<output>
				<port id="0" precision="I8">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Constant_20709" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="106816" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_20703" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Constant_20704" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Constant_20705" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Constant_20706" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Slice_20707" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>24</dim>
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
		<layer id="818" name="Convert_20708" type="Convert" version="opset1">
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
		<layer id="819" name="Constant_20710" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="820" name="Gather_20711" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_20712" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Reshape_20713" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_20720" type="Const" version="opset1">
			<data element_type="u8" shape="256, 8" offset="107840" size="2048" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Constant_20714" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_20715" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="109888" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="Constant_20716" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_20717" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Slice_20718" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>24</dim>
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
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Convert_20719" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Constant_20721" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="831" name="Gather_20722" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Constant_20723" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="110464" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Reshape_20724" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>8</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Add_20725" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Convert_20726" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Constant_20733" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="837" name="Gather_20734" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I8">
					<dim>8</dim>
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
		<layer id="838" name="Convert_20736" type="Convert" version="opset1">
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
		<layer id="839" name="Convert_20730" type="Convert" version="opset1">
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
		<layer id="840" name="Convert_20727" type="Convert" version="opset1">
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
		<layer id="841" name="Constant_20728" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="842" name="Multiply_20729" type="Multiply" version="opset1">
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
		<layer id="843" name="Multiply_20731" type="Multiply" version="opset1">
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
		<layer id="844" name="Convert_20735" type="Convert" version="opset1">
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
		<layer id="845" name="Multiply_20737" type="Multiply" version="opset1">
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
		<layer id="846" name="Constant_20738" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="110528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Reshape_20739" type="Reshape" version="opset1">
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
		<layer id="848" name="Convert_20740" type="Convert" version="opset1">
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
		<layer id="849" name="__module.model.layers.1.mlp.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="442">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="__module.model.layers.1.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="443">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Convert_20743" type="Convert" version="opset1">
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
		<layer id="852" name="Multiply_20744" type="Multiply" version="opset1">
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
		<layer id="853" name="Constant_20745" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="114880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Reshape_20746" type="Reshape" version="opset1">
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
		<layer id="855" name="Convert_20747" type="Convert" version="opset1">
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
		<layer id="856" name="__module.model.layers.1.mlp.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="445,hidden_states.57">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="__module.model.layers.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="446,452,hidden_states.59,hidden_states.61,layer_output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Constant_13325" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Constant_13323" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103360" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="__module.model.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Constant_3023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103424" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="__module.model.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="455,variance">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Constant_13324" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="103488" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="__module.model.norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="456">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="__module.model.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="__module.model.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="457">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="__module.model.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="458,459,hidden_states.63,hidden_states.65">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="__module.model.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="23,28,33,460,hidden_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_20832" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="86528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Reshape_20833" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_20834" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="86592" size="16384" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="rotation:lm_head:0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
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
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_20836" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102976" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Reshape_20837" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_20780" type="Const" version="opset1">
			<data element_type="i8" shape="64" offset="84544" size="64" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Constant_20757" type="Const" version="opset1">
			<data element_type="u8" shape="256, 2" offset="84608" size="512" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Constant_20751" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Constant_20752" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Constant_20753" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_20754" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Slice_20755" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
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
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Convert_20756" type="Convert" version="opset1">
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
		<layer id="883" name="Constant_20758" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="884" name="Gather_20759" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_20760" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Reshape_20761" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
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
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_20768" type="Const" version="opset1">
			<data element_type="u8" shape="256, 4" offset="85312" size="1024" />
			<output>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Constant_20762" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85120" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_20763" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="86336" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_20764" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="85184" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Constant_20765" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Slice_20766" type="Slice" version="opset8">
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>48</dim>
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
		<layer id="893" name="Convert_20767" type="Convert" version="opset1">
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
		<layer id="894" name="Constant_20769" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="895" name="Gather_20770" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>256</dim>
					<dim>4</dim>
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
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Constant_20771" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="85248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Reshape_20772" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Add_20773" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Convert_20774" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>400</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Constant_20781" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="84096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="901" name="Gather_20782" type="Gather" version="opset8">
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
		<layer id="902" name="Convert_20784" type="Convert" version="opset1">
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
		<layer id="903" name="Convert_20778" type="Convert" version="opset1">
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
		<layer id="904" name="Convert_20775" type="Convert" version="opset1">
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
		<layer id="905" name="Constant_20776" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86400" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="906" name="Multiply_20777" type="Multiply" version="opset1">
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
		<layer id="907" name="Multiply_20779" type="Multiply" version="opset1">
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
		<layer id="908" name="Convert_20783" type="Convert" version="opset1">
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
		<layer id="909" name="Multiply_20785" type="Multiply" version="opset1">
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
		<layer id="910" name="Constant_20786" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="86464" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Reshape_20787" type="Reshape" version="opset1">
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
		<layer id="912" name="Convert_20788" type="Convert" version="opset1">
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
		<layer id="913" name="__module.lm_head/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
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
					<dim>-1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Assign_15632" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.keypresent.0.key" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Assign_15634" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.valuepresent.0.value" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Assign_15636" type="Assign" version="opset6">
			<data variable_id="past_key_values.1.keypresent.1.key" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Assign_15638" type="Assign" version="opset6">
			<data variable_id="past_key_values.1.valuepresent.1.value" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="Result_3221" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>400</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="364" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="69" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="134" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="145" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="408" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="501" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="593" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="663" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="753" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="754" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="789" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="800" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="817" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="828" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="840" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="851" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="881" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="903" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="58" to-port="0" />
		<edge from-layer="50" from-port="1" to-layer="53" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="2" />
		<edge from-layer="53" from-port="3" to-layer="204" to-port="0" />
		<edge from-layer="53" from-port="3" to-layer="612" to-port="0" />
		<edge from-layer="53" from-port="3" to-layer="287" to-port="0" />
		<edge from-layer="53" from-port="3" to-layer="57" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="57" to-port="2" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="3" />
		<edge from-layer="57" from-port="4" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="2" />
		<edge from-layer="61" from-port="3" to-layer="607" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="72" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="69" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="69" to-port="3" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="4" />
		<edge from-layer="69" from-port="5" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="72" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="2" />
		<edge from-layer="72" from-port="3" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="78" from-port="0" to-layer="80" to-port="3" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="4" />
		<edge from-layer="80" from-port="5" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="83" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="2" />
		<edge from-layer="83" from-port="3" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="89" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="2" />
		<edge from-layer="89" from-port="3" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="92" from-port="1" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="103" to-port="0" />
		<edge from-layer="101" from-port="1" to-layer="103" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="2" />
		<edge from-layer="103" from-port="3" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="109" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="109" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="119" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="121" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="127" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="127" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="137" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="131" from-port="0" to-layer="134" to-port="2" />
		<edge from-layer="132" from-port="0" to-layer="134" to-port="3" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="4" />
		<edge from-layer="134" from-port="5" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="137" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="2" />
		<edge from-layer="137" from-port="3" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="145" to-port="2" />
		<edge from-layer="143" from-port="0" to-layer="145" to-port="3" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="4" />
		<edge from-layer="145" from-port="5" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="148" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="148" from-port="3" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="1" />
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
		<edge from-layer="170" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="170" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="170" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="186" to-port="2" />
		<edge from-layer="184" from-port="0" to-layer="186" to-port="3" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="4" />
		<edge from-layer="186" from-port="5" to-layer="189" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="1" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="194" to-port="2" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="3" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="4" />
		<edge from-layer="194" from-port="5" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="197" to-port="0" />
		<edge from-layer="197" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="704" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="204" to-port="2" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="3" />
		<edge from-layer="204" from-port="4" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="2" />
		<edge from-layer="208" from-port="3" to-layer="257" to-port="0" />
		<edge from-layer="208" from-port="3" to-layer="265" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="223" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="218" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="212" from-port="0" to-layer="215" to-port="2" />
		<edge from-layer="213" from-port="0" to-layer="215" to-port="3" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="4" />
		<edge from-layer="215" from-port="5" to-layer="216" to-port="0" />
		<edge from-layer="216" from-port="1" to-layer="218" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="2" />
		<edge from-layer="218" from-port="3" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="2" />
		<edge from-layer="223" from-port="3" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="231" to-port="0" />
		<edge from-layer="225" from-port="1" to-layer="229" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="1" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="239" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="240" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="242" from-port="0" to-layer="245" to-port="2" />
		<edge from-layer="243" from-port="0" to-layer="245" to-port="3" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="4" />
		<edge from-layer="245" from-port="5" to-layer="248" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="253" to-port="2" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="3" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="4" />
		<edge from-layer="253" from-port="5" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="257" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="257" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="263" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="2" />
		<edge from-layer="263" from-port="3" to-layer="279" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="265" from-port="1" to-layer="268" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="2" />
		<edge from-layer="268" from-port="3" to-layer="270" to-port="0" />
		<edge from-layer="268" from-port="3" to-layer="342" to-port="0" />
		<edge from-layer="268" from-port="3" to-layer="355" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="375" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="2" />
		<edge from-layer="274" from-port="3" to-layer="276" to-port="0" />
		<edge from-layer="274" from-port="3" to-layer="342" to-port="1" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="397" to-port="2" />
		<edge from-layer="277" from-port="2" to-layer="279" to-port="2" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="3" />
		<edge from-layer="279" from-port="4" to-layer="711" to-port="1" />
		<edge from-layer="279" from-port="4" to-layer="337" to-port="1" />
		<edge from-layer="279" from-port="4" to-layer="707" to-port="1" />
		<edge from-layer="279" from-port="4" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="403" to-port="1" />
		<edge from-layer="283" from-port="0" to-layer="288" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="287" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="3" />
		<edge from-layer="287" from-port="4" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="291" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="291" from-port="3" to-layer="335" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="318" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="3" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="4" />
		<edge from-layer="298" from-port="5" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="301" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="301" from-port="3" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="306" from-port="0" to-layer="309" to-port="2" />
		<edge from-layer="307" from-port="0" to-layer="309" to-port="3" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="4" />
		<edge from-layer="309" from-port="5" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="312" to-port="1" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="2" />
		<edge from-layer="312" from-port="3" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="318" to-port="1" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="318" from-port="3" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="326" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="324" to-port="0" />
		<edge from-layer="321" from-port="1" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="325" from-port="1" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="403" to-port="2" />
		<edge from-layer="340" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="2" />
		<edge from-layer="344" from-port="3" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="345" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="345" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="345" from-port="0" to-layer="356" to-port="2" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="348" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="2" />
		<edge from-layer="353" from-port="3" to-layer="357" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="355" from-port="3" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="3" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="383" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="2" />
		<edge from-layer="375" from-port="3" to-layer="393" to-port="0" />
		<edge from-layer="375" from-port="3" to-layer="377" to-port="1" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="377" from-port="3" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="386" to-port="2" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="3" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="3" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="1" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="3" />
		<edge from-layer="397" from-port="4" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="2" />
		<edge from-layer="401" from-port="3" to-layer="714" to-port="3" />
		<edge from-layer="401" from-port="3" to-layer="403" to-port="3" />
		<edge from-layer="402" from-port="0" to-layer="714" to-port="4" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="4" />
		<edge from-layer="403" from-port="5" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="414" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="424" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="432" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="459" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="442" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="436" from-port="0" to-layer="439" to-port="2" />
		<edge from-layer="437" from-port="0" to-layer="439" to-port="3" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="4" />
		<edge from-layer="439" from-port="5" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="442" to-port="1" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="2" />
		<edge from-layer="442" from-port="3" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="447" from-port="0" to-layer="450" to-port="2" />
		<edge from-layer="448" from-port="0" to-layer="450" to-port="3" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="4" />
		<edge from-layer="450" from-port="5" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="453" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="2" />
		<edge from-layer="453" from-port="3" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="2" />
		<edge from-layer="459" from-port="3" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="467" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="465" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="466" from-port="1" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="476" from-port="0" to-layer="479" to-port="2" />
		<edge from-layer="477" from-port="0" to-layer="479" to-port="3" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="4" />
		<edge from-layer="479" from-port="5" to-layer="480" to-port="0" />
		<edge from-layer="480" from-port="1" to-layer="482" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="2" />
		<edge from-layer="482" from-port="3" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="487" from-port="0" to-layer="490" to-port="2" />
		<edge from-layer="488" from-port="0" to-layer="490" to-port="3" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="4" />
		<edge from-layer="490" from-port="5" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="493" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="493" from-port="3" to-layer="495" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="499" to-port="1" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="2" />
		<edge from-layer="499" from-port="3" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="507" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="1" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="522" from-port="0" to-layer="525" to-port="2" />
		<edge from-layer="523" from-port="0" to-layer="525" to-port="3" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="4" />
		<edge from-layer="525" from-port="5" to-layer="526" to-port="0" />
		<edge from-layer="526" from-port="1" to-layer="528" to-port="1" />
		<edge from-layer="527" from-port="0" to-layer="528" to-port="2" />
		<edge from-layer="528" from-port="3" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="1" to-layer="533" to-port="1" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="2" />
		<edge from-layer="533" from-port="3" to-layer="534" to-port="0" />
		<edge from-layer="534" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="539" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="544" from-port="1" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="590" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="570" to-port="2" />
		<edge from-layer="568" from-port="0" to-layer="570" to-port="3" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="4" />
		<edge from-layer="570" from-port="5" to-layer="571" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="573" to-port="1" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="2" />
		<edge from-layer="573" from-port="3" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="584" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="578" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="579" from-port="0" to-layer="581" to-port="3" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="4" />
		<edge from-layer="581" from-port="5" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="584" to-port="1" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="2" />
		<edge from-layer="584" from-port="3" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="590" to-port="1" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="2" />
		<edge from-layer="590" from-port="3" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="598" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="596" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="1" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="601" from-port="1" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="610" from-port="0" to-layer="612" to-port="2" />
		<edge from-layer="611" from-port="0" to-layer="612" to-port="3" />
		<edge from-layer="612" from-port="4" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="1" to-layer="616" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="616" from-port="3" to-layer="644" to-port="0" />
		<edge from-layer="617" from-port="1" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="626" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="626" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="629" from-port="0" to-layer="632" to-port="2" />
		<edge from-layer="630" from-port="0" to-layer="632" to-port="3" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="4" />
		<edge from-layer="632" from-port="5" to-layer="635" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="0" />
		<edge from-layer="634" from-port="1" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="637" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="640" from-port="5" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="649" from-port="0" to-layer="652" to-port="2" />
		<edge from-layer="650" from-port="0" to-layer="652" to-port="3" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="4" />
		<edge from-layer="652" from-port="5" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="1" to-layer="655" to-port="1" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="2" />
		<edge from-layer="655" from-port="3" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="660" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="661" from-port="0" to-layer="663" to-port="3" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="4" />
		<edge from-layer="663" from-port="5" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="666" to-port="1" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="2" />
		<edge from-layer="666" from-port="3" to-layer="668" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="672" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="2" />
		<edge from-layer="672" from-port="3" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="1" to-layer="680" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="677" to-port="0" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="683" from-port="1" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="691" from-port="0" to-layer="694" to-port="2" />
		<edge from-layer="692" from-port="0" to-layer="694" to-port="3" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="4" />
		<edge from-layer="694" from-port="5" to-layer="697" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="696" from-port="1" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="699" from-port="0" to-layer="702" to-port="2" />
		<edge from-layer="700" from-port="0" to-layer="702" to-port="3" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="4" />
		<edge from-layer="702" from-port="5" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="714" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="2" />
		<edge from-layer="714" from-port="5" to-layer="716" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="728" from-port="0" to-layer="731" to-port="2" />
		<edge from-layer="729" from-port="0" to-layer="731" to-port="3" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="4" />
		<edge from-layer="731" from-port="5" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="734" to-port="1" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="2" />
		<edge from-layer="734" from-port="3" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="745" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="739" from-port="0" to-layer="742" to-port="2" />
		<edge from-layer="740" from-port="0" to-layer="742" to-port="3" />
		<edge from-layer="741" from-port="0" to-layer="742" to-port="4" />
		<edge from-layer="742" from-port="5" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="1" to-layer="745" to-port="1" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="2" />
		<edge from-layer="745" from-port="3" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="1" to-layer="751" to-port="1" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="2" />
		<edge from-layer="751" from-port="3" to-layer="752" to-port="0" />
		<edge from-layer="752" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="757" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="762" from-port="1" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="1" />
		<edge from-layer="764" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="764" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="764" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="776" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="774" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="0" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="782" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="797" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="792" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="786" from-port="0" to-layer="789" to-port="2" />
		<edge from-layer="787" from-port="0" to-layer="789" to-port="3" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="4" />
		<edge from-layer="789" from-port="5" to-layer="790" to-port="0" />
		<edge from-layer="790" from-port="1" to-layer="792" to-port="1" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="2" />
		<edge from-layer="792" from-port="3" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="797" to-port="1" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="2" />
		<edge from-layer="797" from-port="3" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="805" to-port="0" />
		<edge from-layer="799" from-port="1" to-layer="803" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="802" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="1" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="1" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="810" from-port="1" to-layer="850" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="812" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="814" from-port="0" to-layer="817" to-port="2" />
		<edge from-layer="815" from-port="0" to-layer="817" to-port="3" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="4" />
		<edge from-layer="817" from-port="5" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="1" to-layer="820" to-port="1" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="2" />
		<edge from-layer="820" from-port="3" to-layer="822" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="825" from-port="0" to-layer="828" to-port="2" />
		<edge from-layer="826" from-port="0" to-layer="828" to-port="3" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="4" />
		<edge from-layer="828" from-port="5" to-layer="829" to-port="0" />
		<edge from-layer="829" from-port="1" to-layer="831" to-port="1" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="2" />
		<edge from-layer="831" from-port="3" to-layer="833" to-port="0" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="1" to-layer="837" to-port="1" />
		<edge from-layer="836" from-port="0" to-layer="837" to-port="2" />
		<edge from-layer="837" from-port="3" to-layer="838" to-port="0" />
		<edge from-layer="838" from-port="1" to-layer="845" to-port="0" />
		<edge from-layer="839" from-port="1" to-layer="843" to-port="0" />
		<edge from-layer="840" from-port="1" to-layer="842" to-port="0" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="844" from-port="1" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="849" to-port="1" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="852" to-port="0" />
		<edge from-layer="852" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="855" from-port="1" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="866" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="867" to-port="1" />
		<edge from-layer="867" from-port="2" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="913" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="884" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="878" from-port="0" to-layer="881" to-port="2" />
		<edge from-layer="879" from-port="0" to-layer="881" to-port="3" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="4" />
		<edge from-layer="881" from-port="5" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="1" to-layer="884" to-port="1" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="2" />
		<edge from-layer="884" from-port="3" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="895" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="889" from-port="0" to-layer="892" to-port="2" />
		<edge from-layer="890" from-port="0" to-layer="892" to-port="3" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="4" />
		<edge from-layer="892" from-port="5" to-layer="893" to-port="0" />
		<edge from-layer="893" from-port="1" to-layer="895" to-port="1" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="2" />
		<edge from-layer="895" from-port="3" to-layer="897" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="899" from-port="1" to-layer="901" to-port="1" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="2" />
		<edge from-layer="901" from-port="3" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="1" to-layer="909" to-port="0" />
		<edge from-layer="903" from-port="1" to-layer="907" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="907" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="908" from-port="1" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="913" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="918" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<Runtime_version value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<pagecast>
			<context_length value="256" />
		</pagecast>
		<runtime_options>
			<ACTIVATIONS_SCALE_FACTOR value="8.0" />
		</runtime_options>
	</rt_info>
</net>