<?xml version='1.0' encoding='utf-8'?>
<net name="Model11" version="11">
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
			<data shape="400,2,64" element_type="i8" offset="0" size="51200" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,2,1" element_type="f16" offset="51200" size="1600" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="weight:model.layers.0.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,64" element_type="i8" offset="52800" size="40960" />
			<output>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="scales:model.layers.0.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,1" element_type="f16" offset="119360" size="1280" />
			<output>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="weight:model.layers.0.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="93760" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="scales:model.layers.0.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="120640" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="weight:model.layers.0.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="94272" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="scales:model.layers.0.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="120656" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="weight:model.layers.0.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,64" element_type="i8" offset="94784" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="scales:model.layers.0.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,1" element_type="f16" offset="120672" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="weight:model.layers.0.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,64" element_type="i8" offset="121472" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="scales:model.layers.0.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="146048" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="weight:model.layers.0.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="146816" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="weight:model.layers.0.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="148352" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="scales:model.layers.0.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="172928" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="weight:model.layers.0.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="160640" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="scales:model.layers.0.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="173312" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="weight:model.layers.0.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="173696" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="scales:model.layers.0.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="185984" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="weight:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="512,2,64" element_type="i8" offset="393216" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="512,2,1" element_type="f16" offset="491520" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="weight:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="128,2,64" element_type="i8" offset="458752" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="scales:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="128,2,1" element_type="f16" offset="493568" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="weight:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="128,2,64" element_type="i8" offset="475136" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="128,2,1" element_type="f16" offset="494080" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="weight:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="128,4,64" element_type="i8" offset="494592" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="128,4,1" element_type="f16" offset="527360" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="weight:model.layers.1.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="528384" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="weight:model.layers.1.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="529920" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="scales:model.layers.1.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="554496" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="weight:model.layers.1.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="542208" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="scales:model.layers.1.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="554880" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="weight:model.layers.1.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="555264" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="scales:model.layers.1.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="567552" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="weight:model.layers.2.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,64" element_type="i8" offset="720896" size="40960" />
			<output>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="scales:model.layers.2.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,1" element_type="f16" offset="787456" size="1280" />
			<output>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="weight:model.layers.2.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="761856" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="scales:model.layers.2.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="788736" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="weight:model.layers.2.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="762368" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="scales:model.layers.2.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="788752" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="weight:model.layers.2.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,64" element_type="i8" offset="762880" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="scales:model.layers.2.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,1" element_type="f16" offset="788768" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="weight:model.layers.2.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,64" element_type="i8" offset="789568" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="scales:model.layers.2.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="814144" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="weight:model.layers.2.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="814912" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="weight:model.layers.2.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="816448" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="scales:model.layers.2.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="841024" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="weight:model.layers.2.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="828736" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="scales:model.layers.2.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="841408" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="weight:model.layers.2.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="841792" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="scales:model.layers.2.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="854080" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="weight:lm_head" type="Const" version="opset1">
			<data shape="400,2,64" element_type="i8" offset="854848" size="51200" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="scales:lm_head" type="Const" version="opset1">
			<data shape="400,2,1" element_type="f16" offset="906048" size="1600" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="weight:model.layers.0.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="186752" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="scales:model.layers.0.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="235904" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="weight:model.layers.0.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="237440" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="scales:model.layers.0.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="286592" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="weight:model.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,64" element_type="i8" offset="288128" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="scales:model.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,1" element_type="f16" offset="337280" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="weight:model.layers.1.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="568320" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="scales:model.layers.1.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="617472" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="weight:model.layers.1.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="619008" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="scales:model.layers.1.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="668160" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="weight:model.layers.1.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,64" element_type="i8" offset="669696" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="scales:model.layers.1.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,1" element_type="f16" offset="718848" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="weight:model.layers.2.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="907648" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="scales:model.layers.2.mlp.experts.gate_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="956800" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="weight:model.layers.2.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,64" element_type="i8" offset="958336" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="scales:model.layers.2.mlp.experts.up_proj" type="Const" version="opset1">
			<data shape="6,64,2,1" element_type="f16" offset="1007488" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="weight:model.layers.2.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,64" element_type="i8" offset="1009024" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="scales:model.layers.2.mlp.experts.down_proj" type="Const" version="opset1">
			<data shape="6,128,1,1" element_type="f16" offset="1058176" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_11867" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="ShapeOf_11545" type="ShapeOf" version="opset3">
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
		<layer id="77" name="Constant_11546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Constant_11547" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="79" name="Gather_11548" type="Gather" version="opset8">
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
		<layer id="80" name="Constant_11864" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114240" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Concat_11865" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Broadcast_11868" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="ReadValue_11871" type="ReadValue" version="opset6">
			<data variable_id="state.7" variable_type="f32" variable_shape="?,320,4" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_11872" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="85" name="Gather_11873" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Convert_16133" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Multiply_16134" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_16135" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Reshape_16136" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Convert_16137" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="__module.model.embed_tokens/ov_ext::embedding/Convert" type="Convert" version="opset1">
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
		<layer id="92" name="__module.model.embed_tokens/ov_ext::embedding/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="93" name="__module.model.embed_tokens/ov_ext::embedding/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="64,89,x.1,x.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Constant_10470" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 48" offset="1114368" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_11553" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="96" name="Constant_11550" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114240" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Concat_11551" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Broadcast_11554" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="ReadValue_11557" type="ReadValue" version="opset6">
			<data variable_id="state.0" variable_type="f32" variable_shape="?,320,4" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Constant_11558" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="101" name="Gather_11559" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_10464" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_10462" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="__module.model.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="90">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_730" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.model.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="92">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_10463" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.model.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="93">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="110" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="94">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="95,output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_10465" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1114816" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="98,99,output.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Convert_16140" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Multiply_16141" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_16142" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1115328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Reshape_16143" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Convert_16144" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="__module.model.layers.0.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="113,first.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_11560" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Transpose_11561" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Concat_11562" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Constant_11569" type="Const" version="opset1">
			<data element_type="f32" shape="320, 1, 1, 4" offset="1115456" size="5120" />
			<output>
				<port id="0" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="GroupConvolution_11570" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="0" pads_end="0" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_11571" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_11572" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_11573" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_11574" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Slice_11575" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_11576" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Transpose_11577" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="__module.model.layers.0.linear_attn.act/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="123">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64" names="51" />
			</output>
		</layer>
		<layer id="134" name="Constant_807" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120768" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="__module.model.layers.0.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="126,x.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="127,x.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="128,x.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_10851" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape_1" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="130">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_10852" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape_2" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="132">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Constant_10850" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="139,first.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_11586" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="143" name="Constant_11583" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Concat_11584" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Broadcast_11587" type="Broadcast" version="opset3">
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
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="ReadValue_11590" type="ReadValue" version="opset6">
			<data variable_id="state.1" variable_type="f32" variable_shape="?,4,32,48" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_11591" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="148" name="Gather_11592" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Convert_16147" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Multiply_16148" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_16149" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Reshape_16150" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Convert_16151" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="__module.model.layers.0.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="119,a.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Constant_10466" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1121088" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="__module.model.layers.0.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="133">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="__module.model.layers.0.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="134">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_11581" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1121152" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="__module.model.layers.0.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="137">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Convert_16154" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Multiply_16155" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_16156" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Reshape_16157" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Convert_16158" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="__module.model.layers.0.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="117,b.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.model.layers.0.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="140">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="GatedDeltaNet_11605" type="GatedDeltaNet" version="extension">
			<data fuse_qk_l2norm="true" q_l2_norm_eps="9.9999999747524271e-07" k_l2_norm_eps="9.9999999747524271e-07" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Constant_10469" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_10467" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.model.layers.0.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="144">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_1024" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="__module.model.layers.0.linear_attn/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="146">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_10468" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="__module.model.layers.0.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="147">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="__module.model.layers.0.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="__module.model.layers.0.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148,scale.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="149">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="150">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_10853" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1121216" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="__module.model.layers.0.linear_attn/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="151">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Convert_16161" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Multiply_16162" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_16163" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Reshape_16164" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Convert_16165" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.model.layers.0.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="115,input.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="__module.model.layers.0.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="152">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="153">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Convert_16168" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Multiply_16169" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_16170" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Reshape_16171" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Convert_16172" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.model.layers.0.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="155,hidden_states.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.model.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="156,158,x.11,x.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_10473" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_10471" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="__module.model.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="159">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_1142" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="__module.model.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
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
		<layer id="201" name="Constant_10472" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="__module.model.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="162">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="204" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="163">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="164,output.5">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_10474" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1121408" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="167,168,hidden_states.3,output.7">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_1196" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.model.layers.0.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="179,193,hidden_states.5,hidden_states.7">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Convert_16174" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="__module.model.layers.0.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="194,input.7">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="__module.model.layers.0.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="195,router_logits.1">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="44" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" names="44" />
			</output>
		</layer>
		<layer id="214" name="__module.model.layers.0.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="196_1">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="I64" names="197,chosen.1">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Convert_11613" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_11614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Reshape_11615" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="ShapeOf_11616" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_11617" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="220" name="Constant_11618" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="221" name="Gather_11619" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="222" name="TopK_11620" type="TopK" version="opset11">
			<data axis="0" mode="min" sort="value" index_element_type="i32" stable="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_11630" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="224" name="Divide_11631" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_11632" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="226" name="Gather_11633" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Convert_16314" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Multiply_16315" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_16316" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Reshape_16317" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Convert_16318" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_11625" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="LessEqual_11626" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Convert_11627" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_11628" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="236" name="ReduceSum_11629" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="GroupedMatMul_11634" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_11636" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="239" name="Swish_11637" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Convert_16321" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Multiply_16322" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_16323" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Reshape_16324" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Convert_16325" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="GroupedMatMul_11635" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Multiply_11638" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Convert_16328" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Multiply_16329" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_16330" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Reshape_16331" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Convert_16332" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="GroupedMatMul_11639" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Constant_11640" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="254" name="Constant_11641" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="255" name="Range_11642" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_11643" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="257" name="ScatterUpdate_11644" type="ScatterUpdate" version="opset3">
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_11645" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="259" name="Gather_11646" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_11647" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Reshape_11648" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_1235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module.model.layers.0.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="199">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="__module.model.layers.0.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="196,201,router_top_value.1">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_11649" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="266" name="Unsqueeze_11650" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Multiply_11651" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_11652" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="269" name="experts:silu:state.2" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="self.model.layers.0.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1122368" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.0.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module.model.layers.0.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="209,input.9">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module.model.layers.0.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="210">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Convert_16177" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Multiply_16178" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Constant_16179" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Reshape_16180" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Convert_16181" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module.model.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="184,input.5">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="__module.model.layers.0.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="185">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Convert_16184" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Multiply_16185" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_16186" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Reshape_16187" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Convert_16188" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.model.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="187">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module.model.layers.0.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="188">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Convert_16191" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Multiply_16192" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_16193" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Reshape_16194" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Convert_16195" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="__module.model.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="190,shared_expert_output.1">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="__module.model.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="211,shared_expert_output.3">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="__module.model.layers.0.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="212,expert_output.3">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="__module.model.layers.0.mlp/aten::size/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module.model.layers.0.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="214,hidden_states.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="__module.model.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="215,first.5,layer_output.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_10477" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_10475" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.model.layers.1.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="225">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Constant_1319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="__module.model.layers.1.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="227">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_10476" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="__module.model.layers.1.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="228">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="306" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="229">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="230,output.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_10478" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1123008" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="233,234,hidden_states.11,output.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Convert_16198" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Multiply_16199" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_16200" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1123520" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Reshape_16201" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Convert_16202" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="__module.model.layers.1.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="247">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_10854" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1123584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="__module.model.layers.1.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="249">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_11666" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1123648" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module.model.layers.1.self_attn/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="251,query_states">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="252,gate.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_10855" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1123712" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="__module.model.layers.1.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="256,258,x.19,x.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_10481" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_10479" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="__module.model.layers.1.self_attn.q_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="259">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_1424" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="__module.model.layers.1.self_attn.q_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="261">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_10480" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.model.layers.1.self_attn.q_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="262">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module.model.layers.1.self_attn.q_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module.model.layers.1.self_attn.q_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="__module.model.layers.1.self_attn.q_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="264,output.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Constant_10482" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="1123776" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module.model.layers.1.self_attn.q_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267,268,output.15">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module.model.layers.1.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.model.layers.1.self_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="269,q">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_1648" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_11669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_1651" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_1646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.model.layers.1.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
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
				<port id="5" precision="FP32" names="295,q_rot">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="53" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" names="53" />
			</output>
		</layer>
		<layer id="342" name="__module.model/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="65">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_9058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="ShapeOf_10797" type="ShapeOf" version="opset3">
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
		<layer id="345" name="Constant_10798" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_10799" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="347" name="Gather_10800" type="Gather" version="opset8">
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
				<port id="3" precision="I64" names="66">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_9061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="__module.model/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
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
		<layer id="350" name="__module.model/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="68,position_ids.3">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_661" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_663" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_665" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_659" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="__module.model/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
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
				<port id="5" precision="I64" names="69,position_ids_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="__module.model.rotary_emb/aten::select/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="71">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.model.rotary_emb/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="72">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="__module.model.rotary_emb/aten::to/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="73">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_10483" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 16" offset="1124288" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="__module.model.rotary_emb/aten::mul/Multiply" type="Multiply" version="opset1">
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
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="76,angles">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="__module.model.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="77,78,cos.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="49" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" names="49" />
			</output>
		</layer>
		<layer id="363" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="292,cos">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.model.layers.1.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="299">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_11676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_1830" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Constant_1832" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_1789" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.model.layers.1.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="309,x2.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_11678" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1124416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="371" name="__module.model.layers.1.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="310">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_1697" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_1738" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_1695" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="__module.model.layers.1.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="304,x1.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="__module.model.layers.1.self_attn/aten::cat/Concat" type="Concat" version="opset1">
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
				<port id="2" precision="FP32" names="312">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module.model.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="79,80,sin.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="293,sin">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module.model.layers.1.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="313">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module.model.layers.1.self_attn/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="314,q_embed">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_1658" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_1660" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_1655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.model.layers.1.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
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
				<port id="5" precision="FP32" names="296,q_pass">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.model.layers.1.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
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
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="332,query">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Constant_11692" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="Constant_11689" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1124480" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Concat_11690" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Broadcast_11693" type="Broadcast" version="opset3">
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="ReadValue_11696" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.keypresent.0.key" variable_type="f32" variable_shape="?,2,?,64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_11697" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="392" name="Gather_11698" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Convert_16205" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Multiply_16206" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Constant_16207" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1124544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Reshape_16208" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Convert_16209" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.model.layers.1.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="271">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_10856" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="__module.model.layers.1.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,275,x.23,x.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_10486" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Constant_10484" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="__module.model.layers.1.self_attn.k_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_1528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.model.layers.1.self_attn.k_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="278">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_10485" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module.model.layers.1.self_attn.k_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="279">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="__module.model.layers.1.self_attn.k_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="__module.model.layers.1.self_attn.k_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="__module.model.layers.1.self_attn.k_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281,output.17">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_10487" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 64" offset="1124672" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="__module.model.layers.1.self_attn.k_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="284,285,output.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module.model.layers.1.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="286,k">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_1666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_1669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_1664" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.model.layers.1.self_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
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
				<port id="5" precision="FP32" names="297,k_rot">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.model.layers.1.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="315">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_11685" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_2038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_2040" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_1997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="__module.model.layers.1.self_attn/aten::slice/Slice_5" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="325,x2">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_11687" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1124416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="426" name="__module.model.layers.1.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="326">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_1905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_1946" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_1903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="__module.model.layers.1.self_attn/aten::slice/Slice_6" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="320,x1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="__module.model.layers.1.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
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
				<port id="2" precision="FP32" names="328">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="__module.model.layers.1.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="329">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="__module.model.layers.1.self_attn/aten::add/Add_1" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="330,k_embed">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_1676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_1678" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_1673" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="__module.model.layers.1.self_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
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
				<port id="5" precision="FP32" names="298,k_pass">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module.model.layers.1.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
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
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="334,key">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Concat_11699" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_11714" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="441" name="Unsqueeze_11715" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_11716" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1124928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Broadcast_11717" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_11718" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Reshape_11719" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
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
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_11705" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="447" name="Constant_11702" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1124480" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Concat_11703" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Broadcast_11706" type="Broadcast" version="opset3">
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="ReadValue_11709" type="ReadValue" version="opset6">
			<data variable_id="past_key_values.0.valuepresent.0.value" variable_type="f32" variable_shape="?,2,?,64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>0</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_11710" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="452" name="Gather_11711" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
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
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Convert_16212" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Multiply_16213" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_16214" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1124544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Reshape_16215" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Convert_16216" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="__module.model.layers.1.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="288">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_10857" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="__module.model.layers.1.self_attn/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="290">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="__module.model.layers.1.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="291,value">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Concat_11712" type="Concat" version="opset1">
			<data axis="-2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Constant_11720" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="465" name="Unsqueeze_11721" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_11722" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="1124928" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Broadcast_11723" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_11724" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Reshape_11725" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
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
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_11734" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="471" name="ShapeOf_11726" type="ShapeOf" version="opset3">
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
		<layer id="472" name="Constant_11727" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="473" name="Constant_11728" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="474" name="Gather_11729" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="475" name="Constant_11735" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="476" name="Range_11736" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="ShapeOf_11730" type="ShapeOf" version="opset3">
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
		<layer id="478" name="Constant_11731" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="479" name="Constant_11732" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="480" name="Gather_11733" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" />
			</output>
		</layer>
		<layer id="481" name="Subtract_11737" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="482" name="Constant_11738" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="483" name="Range_11739" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_11806" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="485" name="Unsqueeze_11807" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="LessEqual_11808" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Convert_11809" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_11810" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125056" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Unsqueeze_11811" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="LogicalAnd_11812" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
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
				<port id="2" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_11813" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="492" name="Constant_11814" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="493" name="Select_11815" type="Select" version="opset1">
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
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_11817" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="ScaledDotProductAttention_11818" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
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
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module.model.layers.1.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="338,attn_output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_10858" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1125248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="__module.model.layers.1.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="340">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_10859" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1125248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="__module.model.layers.1.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="254,gate.3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="__module.model.layers.1.self_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="342">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="__module.model.layers.1.self_attn/aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Convert_16219" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Multiply_16220" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_16221" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Reshape_16222" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Convert_16223" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="__module.model.layers.1.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,hidden_states.13">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="__module.model.layers.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="346,348,x.27,x.29">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_10490" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Constant_10488" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module.model.layers.1.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Constant_2195" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="__module.model.layers.1.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_10489" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="__module.model.layers.1.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="352">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="519" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="353">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354,output.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Constant_10491" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1125376" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357,358,hidden_states.15,output.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_2249" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="__module.model.layers.1.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="369,383,hidden_states.17,hidden_states.19">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Convert_16225" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="__module.model.layers.1.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="384,input.13">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="__module.model.layers.1.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="385,router_logits.3">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="__module.model.layers.1.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="386_1">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="I64" names="387,chosen.3">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Convert_11822" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_11823" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Reshape_11824" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="ShapeOf_11825" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Constant_11826" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="534" name="Constant_11827" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="535" name="Gather_11828" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="536" name="TopK_11829" type="TopK" version="opset11">
			<data axis="0" mode="min" sort="value" index_element_type="i32" stable="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Constant_11839" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="538" name="Divide_11840" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_11841" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="540" name="Gather_11842" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Convert_16335" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Multiply_16336" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Constant_16337" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Reshape_16338" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Convert_16339" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_11834" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="LessEqual_11835" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Convert_11836" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_11837" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="550" name="ReduceSum_11838" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="GroupedMatMul_11843" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_11845" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="553" name="Swish_11846" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Convert_16342" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Multiply_16343" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_16344" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Reshape_16345" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Convert_16346" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="GroupedMatMul_11844" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Multiply_11847" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Convert_16349" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Multiply_16350" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Constant_16351" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Reshape_16352" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Convert_16353" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="GroupedMatMul_11848" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Constant_11849" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="568" name="Constant_11850" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="569" name="Range_11851" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_11852" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="571" name="ScatterUpdate_11853" type="ScatterUpdate" version="opset3">
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_11854" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="573" name="Gather_11855" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Constant_11856" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Reshape_11857" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Constant_2288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="__module.model.layers.1.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="389">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="__module.model.layers.1.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="386,391,router_top_value.5">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Constant_11858" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="580" name="Unsqueeze_11859" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Multiply_11860" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_11861" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="583" name="experts:silu:state.5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="self.model.layers.1.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1125888" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.1.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="__module.model.layers.1.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399,input.15">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="__module.model.layers.1.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="400">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Convert_16228" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Multiply_16229" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_16230" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Reshape_16231" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Convert_16232" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="__module.model.layers.1.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="374,input.11">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="__module.model.layers.1.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="375">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Convert_16235" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Multiply_16236" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_16237" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Reshape_16238" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Convert_16239" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="__module.model.layers.1.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="__module.model.layers.1.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="378">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Convert_16242" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Multiply_16243" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_16244" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Reshape_16245" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Convert_16246" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="__module.model.layers.1.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="380,shared_expert_output.5">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="__module.model.layers.1.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="401,shared_expert_output.7">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="__module.model.layers.1.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="402,expert_output.7">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="__module.model.layers.1.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404,hidden_states.21">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="__module.model.layers.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="405,first.7,layer_output.1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Constant_10494" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Constant_10492" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="__module.model.layers.2.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="415">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_2372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="__module.model.layers.2.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="417">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_10493" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="__module.model.layers.2.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="418">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="__module.model.layers.2.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="619" name="__module.model.layers.2.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="419">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="__module.model.layers.2.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="420,output.25">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_10495" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1126400" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="__module.model.layers.2.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,424,output.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Convert_16249" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Multiply_16250" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_16251" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1115328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Reshape_16252" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Convert_16253" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="__module.model.layers.2.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="438,first.9">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_11874" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Transpose_11875" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Concat_11876" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Constant_11883" type="Const" version="opset1">
			<data element_type="f32" shape="320, 1, 1, 4" offset="1126912" size="5120" />
			<output>
				<port id="0" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="GroupConvolution_11884" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="0" pads_end="0" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_11885" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Constant_11886" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_11887" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Constant_11888" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Slice_11889" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_11890" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Transpose_11891" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="__module.model.layers.2.linear_attn.act/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="448">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_2449" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120768" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="__module.model.layers.2.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="451,x.35">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="452,x.37">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="453,x.39">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Constant_10861" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape_1" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="455">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_10862" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape_2" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="457">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_10860" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="464,first.11">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Constant_11900" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="651" name="Constant_11897" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120960" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Concat_11898" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Broadcast_11901" type="Broadcast" version="opset3">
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
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="ReadValue_11904" type="ReadValue" version="opset6">
			<data variable_id="state.8" variable_type="f32" variable_shape="?,4,32,48" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_11905" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="656" name="Gather_11906" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Convert_16256" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Multiply_16257" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Constant_16258" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Reshape_16259" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Convert_16260" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module.model.layers.2.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="444,a">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_10496" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1132032" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="__module.model.layers.2.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="458">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="__module.model.layers.2.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="459">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_11895" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1132096" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="__module.model.layers.2.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Convert_16263" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Multiply_16264" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_16265" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Reshape_16266" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Convert_16267" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="__module.model.layers.2.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="442,b">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="__module.model.layers.2.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="465">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="GatedDeltaNet_11919" type="GatedDeltaNet" version="extension">
			<data fuse_qk_l2norm="true" q_l2_norm_eps="9.9999999747524271e-07" k_l2_norm_eps="9.9999999747524271e-07" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Convert_11922" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_11877" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1132160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Constant_11878" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_11879" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Constant_11880" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Slice_11881" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Convert_11608" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Constant_11563" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1132160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_11564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_11565" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_11566" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Slice_11567" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>-1</dim>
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
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Constant_10500" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 48" offset="1132224" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Constant_10499" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_10497" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="__module.model.layers.2.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="469">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_2666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="__module.model.layers.2.linear_attn/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="471">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_10498" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="__module.model.layers.2.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="472">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="__module.model.layers.2.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module.model.layers.2.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="473,scale">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="475">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Constant_10863" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1121216" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module.model.layers.2.linear_attn/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="476">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Convert_16270" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Multiply_16271" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Constant_16272" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Reshape_16273" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Convert_16274" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="__module.model.layers.2.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="440,input.19">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="__module.model.layers.2.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="477">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Convert_16277" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Multiply_16278" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_16279" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Reshape_16280" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Convert_16281" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.model.layers.2.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="480,hidden_states.23">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="__module.model.layers.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="481,483,x.41,x.43">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Constant_10503" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Constant_10501" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="__module.model.layers.2.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="484">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_2784" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="__module.model.layers.2.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="486">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Constant_10502" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="__module.model.layers.2.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="487">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="__module.model.layers.2.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="725" name="__module.model.layers.2.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="488">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="__module.model.layers.2.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="489,output.29">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_10504" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1132416" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="__module.model.layers.2.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="492,493,hidden_states.25,output.31">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Constant_2838" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="__module.model.layers.2.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,518,hidden_states.27,hidden_states.29">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Convert_16283" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="__module.model.layers.2.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="519,input.23">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="__module.model.layers.2.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="520,router_logits">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="__module.model.layers.2.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="521_1">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="I64" names="522,chosen">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Convert_11927" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Constant_11928" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Reshape_11929" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="ShapeOf_11930" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Constant_11931" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="740" name="Constant_11932" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="741" name="Gather_11933" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="742" name="TopK_11934" type="TopK" version="opset11">
			<data axis="0" mode="min" sort="value" index_element_type="i32" stable="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_11944" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="744" name="Divide_11945" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Constant_11946" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="746" name="Gather_11947" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Convert_16356" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Multiply_16357" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_16358" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Reshape_16359" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Convert_16360" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_11939" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="LessEqual_11940" type="LessEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Convert_11941" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Constant_11942" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="756" name="ReduceSum_11943" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="GroupedMatMul_11948" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_11950" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="759" name="Swish_11951" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Convert_16363" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Multiply_16364" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_16365" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Reshape_16366" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Convert_16367" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="GroupedMatMul_11949" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>64</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Multiply_11952" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Convert_16370" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Multiply_16371" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_16372" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Reshape_16373" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Convert_16374" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="GroupedMatMul_11953" type="GroupedMatMul" version="opset17">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>6</dim>
					<dim>128</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Constant_11954" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="774" name="Constant_11955" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="775" name="Range_11956" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_11957" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="777" name="ScatterUpdate_11958" type="ScatterUpdate" version="opset3">
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" />
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_11959" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="779" name="Gather_11960" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_11961" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Reshape_11962" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_2877" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="__module.model.layers.2.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="524">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="__module.model.layers.2.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="521,526,router_top_value.9">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Constant_11963" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="786" name="Unsqueeze_11964" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Multiply_11965" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Constant_11966" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="789" name="experts:silu:state.9" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="self.model.layers.2.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1132928" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.2.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="__module.model.layers.2.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="534,input">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="__module.model.layers.2.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="535">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Convert_16286" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Multiply_16287" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Constant_16288" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Reshape_16289" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Convert_16290" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="__module.model.layers.2.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="509,input.21">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="__module.model.layers.2.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="510">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Convert_16293" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Multiply_16294" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="Constant_16295" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Reshape_16296" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Convert_16297" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="__module.model.layers.2.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="512">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="__module.model.layers.2.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="513">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Convert_16300" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Multiply_16301" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_16302" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Reshape_16303" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Convert_16304" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="__module.model.layers.2.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="515,shared_expert_output.9">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="__module.model.layers.2.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="536,shared_expert_output">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="__module.model.layers.2.mlp/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="537,expert_output">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="__module.model.layers.2.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="539,hidden_states.31">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="__module.model.layers.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="540,first,layer_output.2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Constant_10507" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_10505" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="__module.model.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="546">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_2957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="__module.model.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="548">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Constant_10506" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="__module.model.norm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="549">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="__module.model.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="825" name="__module.model.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="550">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="__module.model.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="551,output.33">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_10508" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1133440" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="__module.model.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="11,16,21,554,555,hidden_states,output">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Convert_16307" type="Convert" version="opset1">
			<data destination_type="f16" />
			<input>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Multiply_16308" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_16309" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Reshape_16310" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP16">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Convert_16311" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="__module.lm_head/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>400</dim>
					<dim>128</dim>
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
		<layer id="835" name="Assign_11568" type="Assign" version="opset6">
			<data variable_id="state.0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Assign_11609" type="Assign" version="opset6">
			<data variable_id="state.1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Assign_11700" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.keypresent.0.key" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Assign_11713" type="Assign" version="opset6">
			<data variable_id="past_key_values.0.valuepresent.0.value" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Assign_11882" type="Assign" version="opset6">
			<data variable_id="state.7" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Assign_11923" type="Assign" version="opset6">
			<data variable_id="state.8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Result_11968" type="Result" version="opset1" output_names="logits">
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
		<edge from-layer="0" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="76" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="471" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="14" from-port="0" to-layer="189" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="273" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="21" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="23" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="453" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="504" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="587" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="36" from-port="0" to-layer="601" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="657" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="800" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="829" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="59" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="748" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="760" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="75" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="76" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="79" from-port="3" to-layer="388" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="144" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="81" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="448" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="652" to-port="0" />
		<edge from-layer="79" from-port="3" to-layer="97" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="2" />
		<edge from-layer="85" from-port="3" to-layer="631" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="93" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="2" />
		<edge from-layer="93" from-port="3" to-layer="111" to-port="0" />
		<edge from-layer="93" from-port="3" to-layer="104" to-port="0" />
		<edge from-layer="93" from-port="3" to-layer="195" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="178" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="99" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="101" from-port="3" to-layer="122" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="110" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="113" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="113" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="113" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="114" from-port="1" to-layer="115" to-port="0" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="122" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="129" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="129" to-port="3" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="4" />
		<edge from-layer="129" from-port="5" to-layer="131" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="133" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="133" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="2" />
		<edge from-layer="135" from-port="5" to-layer="141" to-port="0" />
		<edge from-layer="135" from-port="4" to-layer="139" to-port="0" />
		<edge from-layer="135" from-port="3" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="167" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="167" to-port="2" />
		<edge from-layer="142" from-port="0" to-layer="145" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="148" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="148" from-port="3" to-layer="167" to-port="3" />
		<edge from-layer="149" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="167" to-port="4" />
		<edge from-layer="160" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="167" to-port="5" />
		<edge from-layer="167" from-port="6" to-layer="170" to-port="0" />
		<edge from-layer="167" from-port="7" to-layer="682" to-port="0" />
		<edge from-layer="167" from-port="6" to-layer="177" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="175" from-port="1" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="181" from-port="1" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="185" from-port="1" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="187" from-port="1" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="189" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="190" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="195" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="195" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="204" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="207" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="209" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="209" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="209" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="209" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="214" from-port="3" to-layer="215" to-port="0" />
		<edge from-layer="214" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="218" from-port="1" to-layer="221" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="2" />
		<edge from-layer="221" from-port="3" to-layer="222" to-port="1" />
		<edge from-layer="221" from-port="3" to-layer="255" to-port="1" />
		<edge from-layer="222" from-port="3" to-layer="257" to-port="1" />
		<edge from-layer="222" from-port="3" to-layer="257" to-port="0" />
		<edge from-layer="222" from-port="3" to-layer="224" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="2" />
		<edge from-layer="226" from-port="3" to-layer="245" to-port="0" />
		<edge from-layer="226" from-port="3" to-layer="237" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="237" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="1" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="245" to-port="2" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="2" />
		<edge from-layer="236" from-port="2" to-layer="252" to-port="2" />
		<edge from-layer="237" from-port="3" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="244" from-port="1" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="3" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="251" from-port="1" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="3" to-layer="259" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="2" />
		<edge from-layer="255" from-port="3" to-layer="257" to-port="2" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="3" />
		<edge from-layer="257" from-port="4" to-layer="259" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="2" />
		<edge from-layer="259" from-port="3" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="272" from-port="1" to-layer="293" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="1" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="1" to-layer="815" to-port="1" />
		<edge from-layer="295" from-port="1" to-layer="609" to-port="1" />
		<edge from-layer="295" from-port="1" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="297" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="297" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="2" />
		<edge from-layer="319" from-port="3" to-layer="321" to-port="0" />
		<edge from-layer="319" from-port="4" to-layer="501" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="321" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="337" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="4" />
		<edge from-layer="340" from-port="5" to-layer="375" to-port="0" />
		<edge from-layer="340" from-port="5" to-layer="369" to-port="0" />
		<edge from-layer="340" from-port="5" to-layer="364" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="341" from-port="0" to-layer="356" to-port="2" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="349" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="2" />
		<edge from-layer="347" from-port="3" to-layer="349" to-port="1" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="349" from-port="3" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="352" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="353" from-port="0" to-layer="355" to-port="3" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="4" />
		<edge from-layer="355" from-port="5" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="3" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="358" from-port="1" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="1" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="419" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="375" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="366" from-port="0" to-layer="369" to-port="2" />
		<edge from-layer="367" from-port="0" to-layer="369" to-port="3" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="4" />
		<edge from-layer="369" from-port="5" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="373" from-port="0" to-layer="375" to-port="3" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="4" />
		<edge from-layer="375" from-port="5" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="384" to-port="2" />
		<edge from-layer="382" from-port="0" to-layer="384" to-port="3" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="4" />
		<edge from-layer="384" from-port="5" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="2" />
		<edge from-layer="392" from-port="3" to-layer="439" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="394" to-port="0" />
		<edge from-layer="394" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="400" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="418" from-port="5" to-layer="430" to-port="0" />
		<edge from-layer="418" from-port="5" to-layer="424" to-port="0" />
		<edge from-layer="418" from-port="5" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="420" from-port="0" to-layer="430" to-port="2" />
		<edge from-layer="421" from-port="0" to-layer="424" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="424" to-port="3" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="4" />
		<edge from-layer="424" from-port="5" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="428" from-port="0" to-layer="430" to-port="3" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="4" />
		<edge from-layer="430" from-port="5" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="437" to-port="2" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="3" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="4" />
		<edge from-layer="437" from-port="5" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="446" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="450" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="2" />
		<edge from-layer="452" from-port="3" to-layer="463" to-port="0" />
		<edge from-layer="453" from-port="1" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="1" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="463" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="495" to-port="2" />
		<edge from-layer="470" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="474" from-port="3" to-layer="481" to-port="0" />
		<edge from-layer="474" from-port="3" to-layer="483" to-port="1" />
		<edge from-layer="474" from-port="3" to-layer="476" to-port="1" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="2" />
		<edge from-layer="476" from-port="3" to-layer="486" to-port="0" />
		<edge from-layer="477" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="2" />
		<edge from-layer="480" from-port="3" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="2" />
		<edge from-layer="483" from-port="3" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="487" from-port="1" to-layer="489" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="493" from-port="3" to-layer="495" to-port="3" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="4" />
		<edge from-layer="495" from-port="5" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="504" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="505" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="510" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="510" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="1" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="528" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="528" from-port="3" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="531" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="535" from-port="3" to-layer="536" to-port="1" />
		<edge from-layer="535" from-port="3" to-layer="569" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="536" from-port="3" to-layer="571" to-port="1" />
		<edge from-layer="536" from-port="3" to-layer="571" to-port="0" />
		<edge from-layer="536" from-port="3" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="1" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="2" />
		<edge from-layer="540" from-port="3" to-layer="551" to-port="0" />
		<edge from-layer="540" from-port="3" to-layer="559" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="542" to-port="0" />
		<edge from-layer="542" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="551" to-port="1" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="2" />
		<edge from-layer="550" from-port="2" to-layer="559" to-port="2" />
		<edge from-layer="550" from-port="2" to-layer="566" to-port="2" />
		<edge from-layer="551" from-port="3" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="0" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="3" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="562" to-port="0" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="3" to-layer="573" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="2" />
		<edge from-layer="569" from-port="3" to-layer="571" to-port="2" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="3" />
		<edge from-layer="571" from-port="4" to-layer="573" to-port="1" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="2" />
		<edge from-layer="573" from-port="3" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="587" from-port="1" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="594" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="601" from-port="1" to-layer="602" to-port="0" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="610" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="610" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="623" from-port="1" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="1" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="635" from-port="0" to-layer="638" to-port="2" />
		<edge from-layer="636" from-port="0" to-layer="638" to-port="3" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="4" />
		<edge from-layer="638" from-port="5" to-layer="640" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="2" />
		<edge from-layer="643" from-port="5" to-layer="649" to-port="0" />
		<edge from-layer="643" from-port="3" to-layer="645" to-port="0" />
		<edge from-layer="643" from-port="4" to-layer="647" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="675" to-port="1" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="675" to-port="2" />
		<edge from-layer="650" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="2" />
		<edge from-layer="656" from-port="3" to-layer="675" to-port="3" />
		<edge from-layer="657" from-port="1" to-layer="658" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="1" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="675" to-port="4" />
		<edge from-layer="668" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="675" to-port="5" />
		<edge from-layer="675" from-port="6" to-layer="691" to-port="0" />
		<edge from-layer="675" from-port="6" to-layer="698" to-port="0" />
		<edge from-layer="675" from-port="7" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="840" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="678" from-port="0" to-layer="681" to-port="2" />
		<edge from-layer="679" from-port="0" to-layer="681" to-port="3" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="4" />
		<edge from-layer="681" from-port="5" to-layer="839" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="684" from-port="0" to-layer="687" to-port="2" />
		<edge from-layer="685" from-port="0" to-layer="687" to-port="3" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="4" />
		<edge from-layer="687" from-port="5" to-layer="835" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="696" from-port="1" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="702" from-port="1" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="1" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="710" from-port="1" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="1" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="816" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="725" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="734" from-port="3" to-layer="735" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="738" from-port="1" to-layer="741" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="2" />
		<edge from-layer="741" from-port="3" to-layer="742" to-port="1" />
		<edge from-layer="741" from-port="3" to-layer="775" to-port="1" />
		<edge from-layer="742" from-port="3" to-layer="744" to-port="0" />
		<edge from-layer="742" from-port="3" to-layer="777" to-port="1" />
		<edge from-layer="742" from-port="3" to-layer="777" to-port="0" />
		<edge from-layer="742" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="746" to-port="1" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="2" />
		<edge from-layer="746" from-port="3" to-layer="765" to-port="0" />
		<edge from-layer="746" from-port="3" to-layer="757" to-port="0" />
		<edge from-layer="747" from-port="1" to-layer="748" to-port="0" />
		<edge from-layer="748" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="757" to-port="1" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="772" to-port="2" />
		<edge from-layer="756" from-port="2" to-layer="765" to-port="2" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="2" />
		<edge from-layer="757" from-port="3" to-layer="759" to-port="0" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="760" from-port="1" to-layer="761" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="1" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="3" to-layer="766" to-port="1" />
		<edge from-layer="766" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="3" to-layer="779" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="2" />
		<edge from-layer="775" from-port="3" to-layer="777" to-port="2" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="3" />
		<edge from-layer="777" from-port="4" to-layer="779" to-port="1" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="2" />
		<edge from-layer="779" from-port="3" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="786" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="813" to-port="0" />
		<edge from-layer="793" from-port="1" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="797" from-port="1" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="799" from-port="1" to-layer="806" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="1" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="807" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="1" />
		<edge from-layer="813" from-port="2" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="2" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="1" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="828" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="829" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="841" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.4.1-22982-e213a147257-releases/2026/4" />
		<pagecast>
			<context_length value="256" />
			<windows value="0" />
		</pagecast>
		<runtime_options>
			<ACTIVATIONS_SCALE_FACTOR value="8.0" />
		</runtime_options>
	</rt_info>
</net>