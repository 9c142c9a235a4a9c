<?xml version='1.0' encoding='utf-8'?>
<net name="Model11" version="11">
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
			<data shape="400,2,64" element_type="i8" offset="0" size="51200" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="scales:model.embed_tokens" type="Const" version="opset1">
			<data shape="400,2,1" element_type="f16" offset="51200" size="1600" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="weight:model.layers.0.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,64" element_type="i8" offset="52800" size="40960" />
			<output>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="scales:model.layers.0.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,1" element_type="f16" offset="119360" size="1280" />
			<output>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="weight:model.layers.0.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="93760" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="scales:model.layers.0.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="120640" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="weight:model.layers.0.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="94272" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="scales:model.layers.0.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="120656" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="weight:model.layers.0.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,64" element_type="i8" offset="94784" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="scales:model.layers.0.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,1" element_type="f16" offset="120672" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="weight:model.layers.0.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,64" element_type="i8" offset="121472" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="scales:model.layers.0.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="146048" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="weight:model.layers.0.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="146816" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="weight:model.layers.0.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="148352" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="scales:model.layers.0.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="172928" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="weight:model.layers.0.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="160640" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="scales:model.layers.0.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="173312" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="weight:model.layers.0.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="173696" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="scales:model.layers.0.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="185984" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="weight:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="512,2,64" element_type="i8" offset="393216" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="scales:model.layers.1.self_attn.q_proj" type="Const" version="opset1">
			<data shape="512,2,1" element_type="f16" offset="491520" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="weight:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="128,2,64" element_type="i8" offset="458752" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="scales:model.layers.1.self_attn.k_proj" type="Const" version="opset1">
			<data shape="128,2,1" element_type="f16" offset="493568" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="weight:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="128,2,64" element_type="i8" offset="475136" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="scales:model.layers.1.self_attn.v_proj" type="Const" version="opset1">
			<data shape="128,2,1" element_type="f16" offset="494080" size="512" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="weight:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="128,4,64" element_type="i8" offset="494592" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="scales:model.layers.1.self_attn.o_proj" type="Const" version="opset1">
			<data shape="128,4,1" element_type="f16" offset="527360" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="weight:model.layers.1.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="528384" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="weight:model.layers.1.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="529920" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="scales:model.layers.1.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="554496" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="weight:model.layers.1.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="542208" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="scales:model.layers.1.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="554880" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="weight:model.layers.1.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="555264" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="scales:model.layers.1.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="567552" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="weight:model.layers.2.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,64" element_type="i8" offset="720896" size="40960" />
			<output>
				<port id="0" precision="I8">
					<dim>320</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="scales:model.layers.2.linear_attn.in_proj_qkv" type="Const" version="opset1">
			<data shape="320,2,1" element_type="f16" offset="787456" size="1280" />
			<output>
				<port id="0" precision="FP16">
					<dim>320</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="weight:model.layers.2.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="761856" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="scales:model.layers.2.linear_attn.in_proj_a" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="788736" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="weight:model.layers.2.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,64" element_type="i8" offset="762368" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="scales:model.layers.2.linear_attn.in_proj_b" type="Const" version="opset1">
			<data shape="4,2,1" element_type="f16" offset="788752" size="16" />
			<output>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="weight:model.layers.2.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,64" element_type="i8" offset="762880" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="scales:model.layers.2.linear_attn.in_proj_z" type="Const" version="opset1">
			<data shape="192,2,1" element_type="f16" offset="788768" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="weight:model.layers.2.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,64" element_type="i8" offset="789568" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="scales:model.layers.2.linear_attn.out_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="814144" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="weight:model.layers.2.mlp.gate" type="Const" version="opset1">
			<data shape="6,128" element_type="f16" offset="814912" size="1536" />
			<output>
				<port id="0" precision="FP16">
					<dim>6</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="weight:model.layers.2.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="816448" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="scales:model.layers.2.mlp.shared_expert.gate_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="841024" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="weight:model.layers.2.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,64" element_type="i8" offset="828736" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="scales:model.layers.2.mlp.shared_expert.up_proj" type="Const" version="opset1">
			<data shape="96,2,1" element_type="f16" offset="841408" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="weight:model.layers.2.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,32" element_type="i8" offset="841792" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>3</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="scales:model.layers.2.mlp.shared_expert.down_proj" type="Const" version="opset1">
			<data shape="128,3,1" element_type="f16" offset="854080" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="weight:lm_head" type="Const" version="opset1">
			<data shape="400,2,64" element_type="i8" offset="854848" size="51200" />
			<output>
				<port id="0" precision="I8">
					<dim>400</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="scales:lm_head" type="Const" version="opset1">
			<data shape="400,2,1" element_type="f16" offset="906048" size="1600" />
			<output>
				<port id="0" precision="FP16">
					<dim>400</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="weight:model.layers.0.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="56" name="scales:model.layers.0.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="57" name="weight:model.layers.0.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="58" name="scales:model.layers.0.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="59" name="weight:model.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="60" name="scales:model.layers.0.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="61" name="weight:model.layers.1.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="62" name="scales:model.layers.1.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="63" name="weight:model.layers.1.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="64" name="scales:model.layers.1.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="65" name="weight:model.layers.1.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="66" name="scales:model.layers.1.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="67" name="weight:model.layers.2.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="68" name="scales:model.layers.2.mlp.experts.gate_proj" type="Const" version="opset1">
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
		<layer id="69" name="weight:model.layers.2.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="70" name="scales:model.layers.2.mlp.experts.up_proj" type="Const" version="opset1">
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
		<layer id="71" name="weight:model.layers.2.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="72" name="scales:model.layers.2.mlp.experts.down_proj" type="Const" version="opset1">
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
		<layer id="73" name="state.0.1" type="Parameter" version="opset1">
			<data shape="?,4,48,32" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="state.0.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="state.2.1" type="Parameter" version="opset1">
			<data shape="?,4,48,32" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="state.2.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="max_context_len" type="Parameter" version="opset1">
			<data shape="" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="max_context_len" />
			</output>
		</layer>
		<layer id="76" name="past_lens" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="past_lens">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="subsequence_begins" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="subsequence_begins">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="block_indices_begins" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="block_indices_begins">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="block_indices" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="block_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="key_cache.1" type="Parameter" version="opset1">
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
		<layer id="81" name="value_cache.1" type="Parameter" version="opset1">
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
		<layer id="82" name="la.block_indices" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="la.block_indices">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="la.block_indices_begins" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="la.block_indices_begins">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="la.past_lens" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="la.past_lens">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="la.cache_interval" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="la.cache_interval">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="state.0.0" type="Parameter" version="opset1">
			<data shape="?,320,4" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="state.0.0">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="state.2.0" type="Parameter" version="opset1">
			<data shape="?,320,4" element_type="dynamic" />
			<output>
				<port id="0" precision="UNSPECIFIED" names="state.2.0">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="logit_rows" type="Parameter" version="opset1">
			<data shape="?" element_type="i32" />
			<output>
				<port id="0" precision="I32" names="logit_rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Convert_16133" type="Convert" version="opset1">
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
		<layer id="90" name="Multiply_16134" type="Multiply" version="opset1">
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
		<layer id="91" name="Constant_16135" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Reshape_16136" type="Reshape" version="opset1">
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
		<layer id="93" name="Convert_16137" type="Convert" version="opset1">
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
		<layer id="94" name="Constant_17507" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="95" name="Unsqueeze_17508" type="Unsqueeze" version="opset1">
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
		<layer id="96" name="__module.model.embed_tokens/ov_ext::embedding/Convert" type="Convert" version="opset1">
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
		<layer id="97" name="__module.model.embed_tokens/ov_ext::embedding/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="98" name="__module.model.embed_tokens/ov_ext::embedding/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>400</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="64,89,x.1,x.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_10470" type="Const" version="opset1">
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
		<layer id="100" name="Constant_10464" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_10462" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="__module.model.layers.0.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_730" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="__module.model.layers.0.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="92">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_10463" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.model.layers.0.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="93">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="108" name="__module.model.layers.0.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="94">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="95,output.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_10465" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1114816" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.model.layers.0.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Convert_16140" type="Convert" version="opset1">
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
		<layer id="113" name="Multiply_16141" type="Multiply" version="opset1">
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
		<layer id="114" name="Constant_16142" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1115328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Reshape_16143" type="Reshape" version="opset1">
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
		<layer id="116" name="Convert_16144" type="Convert" version="opset1">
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
		<layer id="117" name="__module.model.layers.0.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_11560" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Transpose_11561" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_20187" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Transpose_20188" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_20189" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1133952" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Reshape_20190" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_11569" type="Const" version="opset1">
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
		<layer id="125" name="Constant_20191" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Reshape_20192" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_20193" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="GroupConvolution_11570/PagedCausalConv1D" type="PagedCausalConv1D" version="extension">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="4" precision="I32">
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
			</input>
			<output>
				<port id="9" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_20195" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="GroupConvolution_11570" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_11576" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Transpose_11577" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.model.layers.0.linear_attn.act/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="123">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64" names="51" />
			</output>
		</layer>
		<layer id="135" name="Constant_807" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120768" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="__module.model.layers.0.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="127,x.7">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="128,x.9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_10851" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape_1" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="130">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_17427" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134144" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Reshape_17428" type="Reshape" version="opset1">
			<data special_zero="false" />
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
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_10852" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape_2" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="132">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_17429" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134144" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Reshape_17430" type="Reshape" version="opset1">
			<data special_zero="false" />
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
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_10850" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="__module.model.layers.0.linear_attn/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="139,first.3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_17431" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134208" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Reshape_17432" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
					<dim>1</dim>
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
					<dim>1</dim>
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
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="__module.model.layers.0.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="134">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="137">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_17433" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134272" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Reshape_17434" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Convert_16154" type="Convert" version="opset1">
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
		<layer id="163" name="Multiply_16155" type="Multiply" version="opset1">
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
		<layer id="164" name="Constant_16156" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Reshape_16157" type="Reshape" version="opset1">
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
		<layer id="166" name="Convert_16158" type="Convert" version="opset1">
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
		<layer id="167" name="__module.model.layers.0.linear_attn.in_proj_b/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="__module.model.layers.0.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="140">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_17435" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134272" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Reshape_17436" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="PagedGatedDeltaNet_17459" type="PagedGatedDeltaNet" version="extension">
			<data use_qk_l2norm="true" q_l2_norm_eps="9.9999999747524271e-07" k_l2_norm_eps="9.9999999747524271e-07" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="9" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="10" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="11" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Constant_17462" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1134336" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Reshape_17463" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_10469" type="Const" version="opset1">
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
		<layer id="175" name="Constant_10467" type="Const" version="opset1">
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
		<layer id="176" name="__module.model.layers.0.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_1024" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="__module.model.layers.0.linear_attn/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_10468" type="Const" version="opset1">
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
		<layer id="180" name="__module.model.layers.0.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="__module.model.layers.0.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="__module.model.layers.0.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148,scale.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="149">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="150">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_10853" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1121216" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.model.layers.0.linear_attn/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Convert_16161" type="Convert" version="opset1">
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
		<layer id="188" name="Multiply_16162" type="Multiply" version="opset1">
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
		<layer id="189" name="Constant_16163" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Reshape_16164" type="Reshape" version="opset1">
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
		<layer id="191" name="Convert_16165" type="Convert" version="opset1">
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
		<layer id="192" name="__module.model.layers.0.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="__module.model.layers.0.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="152">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.model.layers.0.linear_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="153">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Convert_16168" type="Convert" version="opset1">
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
		<layer id="196" name="Multiply_16169" type="Multiply" version="opset1">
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
		<layer id="197" name="Constant_16170" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Reshape_16171" type="Reshape" version="opset1">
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
		<layer id="199" name="Convert_16172" type="Convert" version="opset1">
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
		<layer id="200" name="__module.model.layers.0.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="__module.model.layers.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="156,158,x.11,x.13">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_10473" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_10471" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="__module.model.layers.0.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Constant_1142" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="__module.model.layers.0.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="161">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_10472" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.model.layers.0.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="162">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="210" name="__module.model.layers.0.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="163">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="164,output.5">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_10474" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1121408" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="__module.model.layers.0.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_1196" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="__module.model.layers.0.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
		<layer id="216" name="Convert_16174" type="Convert" version="opset1">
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
		<layer id="217" name="__module.model.layers.0.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="218" name="__module.model.layers.0.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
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
		<layer id="219" name="44" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" names="44" />
			</output>
		</layer>
		<layer id="220" name="__module.model.layers.0.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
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
		<layer id="221" name="Convert_11613" type="Convert" version="opset1">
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
		<layer id="222" name="Constant_11614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Reshape_11615" type="Reshape" version="opset1">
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
		<layer id="224" name="ShapeOf_11616" type="ShapeOf" version="opset3">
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
		<layer id="225" name="Constant_11617" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="226" name="Constant_11618" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="227" name="Gather_11619" type="Gather" version="opset8">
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
		<layer id="228" name="TopK_11620" type="TopK" version="opset11">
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
		<layer id="229" name="Constant_11630" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="230" name="Divide_11631" type="Divide" version="opset1">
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
		<layer id="231" name="Constant_11632" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="232" name="Gather_11633" type="Gather" version="opset8">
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
		<layer id="233" name="Convert_16314" type="Convert" version="opset1">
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
		<layer id="234" name="Multiply_16315" type="Multiply" version="opset1">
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
		<layer id="235" name="Constant_16316" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Reshape_16317" type="Reshape" version="opset1">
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
		<layer id="237" name="Convert_16318" type="Convert" version="opset1">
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
		<layer id="238" name="Constant_11625" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="LessEqual_11626" type="LessEqual" version="opset1">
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
		<layer id="240" name="Convert_11627" type="Convert" version="opset1">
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
		<layer id="241" name="Constant_11628" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="242" name="ReduceSum_11629" type="ReduceSum" version="opset1">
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
		<layer id="243" name="GroupedMatMul_11634" type="GroupedMatMul" version="opset17">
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
		<layer id="244" name="Constant_11636" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="Swish_11637" type="Swish" version="opset4">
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
		<layer id="246" name="Convert_16321" type="Convert" version="opset1">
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
		<layer id="247" name="Multiply_16322" type="Multiply" version="opset1">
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
		<layer id="248" name="Constant_16323" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Reshape_16324" type="Reshape" version="opset1">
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
		<layer id="250" name="Convert_16325" type="Convert" version="opset1">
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
		<layer id="251" name="GroupedMatMul_11635" type="GroupedMatMul" version="opset17">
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
		<layer id="252" name="Multiply_11638" type="Multiply" version="opset1">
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
		<layer id="253" name="Convert_16328" type="Convert" version="opset1">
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
		<layer id="254" name="Multiply_16329" type="Multiply" version="opset1">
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
		<layer id="255" name="Constant_16330" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Reshape_16331" type="Reshape" version="opset1">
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
		<layer id="257" name="Convert_16332" type="Convert" version="opset1">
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
		<layer id="258" name="GroupedMatMul_11639" type="GroupedMatMul" version="opset17">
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
		<layer id="259" name="Constant_11640" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="260" name="Constant_11641" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="261" name="Range_11642" type="Range" version="opset4">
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
		<layer id="262" name="Constant_11643" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="263" name="ScatterUpdate_11644" type="ScatterUpdate" version="opset3">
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
		<layer id="264" name="Constant_11645" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="265" name="Gather_11646" type="Gather" version="opset8">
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
		<layer id="266" name="Constant_11647" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Reshape_11648" type="Reshape" version="opset1">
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
		<layer id="268" name="Constant_1235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="__module.model.layers.0.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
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
		<layer id="270" name="__module.model.layers.0.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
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
		<layer id="271" name="Constant_11649" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="272" name="Unsqueeze_11650" type="Unsqueeze" version="opset1">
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
		<layer id="273" name="Multiply_11651" type="Multiply" version="opset1">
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
		<layer id="274" name="Constant_11652" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="275" name="experts:silu:state.2" type="ReduceSum" version="opset1">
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
		<layer id="276" name="self.model.layers.0.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1122368" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.0.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.model.layers.0.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="278" name="__module.model.layers.0.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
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
		<layer id="279" name="Convert_16177" type="Convert" version="opset1">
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
		<layer id="280" name="Multiply_16178" type="Multiply" version="opset1">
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
		<layer id="281" name="Constant_16179" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Reshape_16180" type="Reshape" version="opset1">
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
		<layer id="283" name="Convert_16181" type="Convert" version="opset1">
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
		<layer id="284" name="__module.model.layers.0.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="285" name="__module.model.layers.0.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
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
		<layer id="286" name="Convert_16184" type="Convert" version="opset1">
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
		<layer id="287" name="Multiply_16185" type="Multiply" version="opset1">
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
		<layer id="288" name="Constant_16186" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Reshape_16187" type="Reshape" version="opset1">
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
		<layer id="290" name="Convert_16188" type="Convert" version="opset1">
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
		<layer id="291" name="__module.model.layers.0.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="292" name="__module.model.layers.0.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="293" name="Convert_16191" type="Convert" version="opset1">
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
		<layer id="294" name="Multiply_16192" type="Multiply" version="opset1">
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
		<layer id="295" name="Constant_16193" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Reshape_16194" type="Reshape" version="opset1">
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
		<layer id="297" name="Convert_16195" type="Convert" version="opset1">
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
		<layer id="298" name="__module.model.layers.0.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="299" name="__module.model.layers.0.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="300" name="__module.model.layers.0.mlp/aten::add/Add" type="Add" version="opset1">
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
		<layer id="301" name="__module.model.layers.0.mlp/aten::size/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="__module.model.layers.0.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="__module.model.layers.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="215,first.5,layer_output.0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Constant_10477" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_10475" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.model.layers.1.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_1319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.model.layers.1.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="227">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_10476" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.model.layers.1.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="228">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="312" name="__module.model.layers.1.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="229">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="230,output.9">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_10478" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1123008" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="__module.model.layers.1.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Convert_16198" type="Convert" version="opset1">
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
		<layer id="317" name="Multiply_16199" type="Multiply" version="opset1">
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
		<layer id="318" name="Constant_16200" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1123520" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Reshape_16201" type="Reshape" version="opset1">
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
		<layer id="320" name="Convert_16202" type="Convert" version="opset1">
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
		<layer id="321" name="__module.model.layers.1.self_attn.q_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>512</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_10854" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1123584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="__module.model.layers.1.self_attn/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>512</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="249">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_11666" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1123648" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module.model.layers.1.self_attn/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="252,gate.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Constant_10855" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1123712" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="__module.model.layers.1.self_attn/aten::view/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_10481" type="Const" version="opset1">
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
		<layer id="329" name="Constant_10479" type="Const" version="opset1">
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
		<layer id="330" name="__module.model.layers.1.self_attn.q_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_1424" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.model.layers.1.self_attn.q_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_10480" type="Const" version="opset1">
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
		<layer id="334" name="__module.model.layers.1.self_attn.q_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.model.layers.1.self_attn.q_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="__module.model.layers.1.self_attn.q_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module.model.layers.1.self_attn.q_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="264,output.13">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_10482" type="Const" version="opset1">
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
		<layer id="339" name="__module.model.layers.1.self_attn.q_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.model.layers.1.self_attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module.model.layers.1.self_attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Constant_1648" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_11669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Constant_1651" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_1646" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.model.layers.1.self_attn/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_17509" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1134400" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="348" name="Unsqueeze_17510" type="Unsqueeze" version="opset1">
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
		<layer id="349" name="53" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" names="53" />
			</output>
		</layer>
		<layer id="350" name="__module.model/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="65">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_9058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124224" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="ShapeOf_10797" type="ShapeOf" version="opset3">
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
		<layer id="353" name="Constant_10798" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_10799" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="355" name="Gather_10800" type="Gather" version="opset8">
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
		<layer id="356" name="Constant_9061" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.model/prim::ListConstruct/SequenceMark" type="Concat" version="opset1">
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
		<layer id="358" name="__module.model/aten::expand/Broadcast" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="68,position_ids.3">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_661" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Constant_663" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_665" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_659" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.model/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>-1</dim>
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
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="69,position_ids_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.model.rotary_emb/aten::select/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="71">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.model.rotary_emb/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="72">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="__module.model.rotary_emb/aten::to/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="73">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Constant_10483" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 16" offset="1124288" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="__module.model.rotary_emb/aten::mul/Multiply" type="Multiply" version="opset1">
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
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="76,angles">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.model.rotary_emb/aten::cos/Cos" type="Cos" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="77,78,cos.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="49" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" names="49" />
			</output>
		</layer>
		<layer id="371" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="292,cos">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module.model.layers.1.self_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="2" precision="FP32" names="299">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_11676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_1830" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_1832" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_1789" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module.model.layers.1.self_attn/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="5" precision="FP32" names="309,x2.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_11678" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1124416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="__module.model.layers.1.self_attn/aten::neg/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="310">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_1697" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_1738" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_1695" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="__module.model.layers.1.self_attn/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="5" precision="FP32" names="304,x1.1">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.model.layers.1.self_attn/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="312">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.model.rotary_emb/aten::sin/Sin" type="Sin" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="79,80,sin.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module.model.layers.1.self_attn/aten::unsqueeze/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="293,sin">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.model.layers.1.self_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="2" precision="FP32" names="313">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module.model.layers.1.self_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="314,q_embed">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Constant_1658" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_1660" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_1655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="__module.model.layers.1.self_attn/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module.model.layers.1.self_attn/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="332,query">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_19086" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1134464" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Transpose_19087" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_19088" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Reshape_19089" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Convert_16205" type="Convert" version="opset1">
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
		<layer id="399" name="Multiply_16206" type="Multiply" version="opset1">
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
		<layer id="400" name="Constant_16207" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1124544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Reshape_16208" type="Reshape" version="opset1">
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
		<layer id="402" name="Convert_16209" type="Convert" version="opset1">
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
		<layer id="403" name="__module.model.layers.1.self_attn.k_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_10856" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.model.layers.1.self_attn/aten::view/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,275,x.23,x.25">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_10486" type="Const" version="opset1">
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
		<layer id="407" name="Constant_10484" type="Const" version="opset1">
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
		<layer id="408" name="__module.model.layers.1.self_attn.k_norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_1528" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="__module.model.layers.1.self_attn.k_norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_10485" type="Const" version="opset1">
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
		<layer id="412" name="__module.model.layers.1.self_attn.k_norm/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module.model.layers.1.self_attn.k_norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module.model.layers.1.self_attn.k_norm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="__module.model.layers.1.self_attn.k_norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281,output.17">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_10487" type="Const" version="opset1">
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
		<layer id="417" name="__module.model.layers.1.self_attn.k_norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.model.layers.1.self_attn/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_1666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_1669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_1664" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="__module.model.layers.1.self_attn/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="__module.model.layers.1.self_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
				<port id="2" precision="FP32" names="315">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_11685" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124352" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_2038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_2040" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_1997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="__module.model.layers.1.self_attn/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
				<port id="5" precision="FP32" names="325,x2">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_11687" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1124416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="__module.model.layers.1.self_attn/aten::neg/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="326">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Constant_1905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_1946" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_1903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="__module.model.layers.1.self_attn/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
				<port id="5" precision="FP32" names="320,x1">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="__module.model.layers.1.self_attn/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="328">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="__module.model.layers.1.self_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
				<port id="2" precision="FP32" names="329">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module.model.layers.1.self_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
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
				<port id="2" precision="FP32" names="330,k_embed">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_1676" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_1678" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_1673" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1124160" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="__module.model.layers.1.self_attn/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="__module.model.layers.1.self_attn/aten::cat/Concat_3" type="Concat" version="opset1">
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
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="334,key">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Transpose_19090" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_19092" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Reshape_19093" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Convert_16212" type="Convert" version="opset1">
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
		<layer id="448" name="Multiply_16213" type="Multiply" version="opset1">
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
		<layer id="449" name="Constant_16214" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1124544" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Reshape_16215" type="Reshape" version="opset1">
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
		<layer id="451" name="Convert_16216" type="Convert" version="opset1">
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
		<layer id="452" name="__module.model.layers.1.self_attn.v_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_10857" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1124608" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="__module.model.layers.1.self_attn/aten::view/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="290">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module.model.layers.1.self_attn/aten::transpose/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Transpose_19091" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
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
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_19094" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134528" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Reshape_19095" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_11817" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="Constant_20545" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="462" name="Constant_19096" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_19098" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Constant_19099" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_19100" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_19101" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Constant_19102" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_19103" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="469" name="Constant_19104" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="470" name="Constant_19105" type="Const" version="opset1">
			<data element_type="f32" shape="0, 0, 0, 0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_19106" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="472" name="Constant_19107" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_19108" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_19109" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Constant_19110" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_19111" type="Const" version="opset1">
			<data element_type="u8" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="U8">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_19112" type="Const" version="opset1">
			<data element_type="i32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="I32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="PagedAttentionExtension_19113" type="PagedAttentionExtension" version="extension">
			<data write_kv_cache="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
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
					<dim>256</dim>
				</port>
				<port id="29" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="30" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_19118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_19119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_19120" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="ShapeOf_19116" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_19115" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="484" name="Constant_19114" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="485" name="Gather_19117" type="Gather" version="opset8">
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
		<layer id="486" name="Constant_19121" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="487" name="Unsqueeze_19122" type="Unsqueeze" version="opset1">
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
		<layer id="488" name="Concat_19123" type="Concat" version="opset1">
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
		<layer id="489" name="Reshape_19124" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="ScaledDotProductAttention_11818" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="__module.model.layers.1.self_attn/aten::transpose/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="1124032" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="__module.model.layers.1.self_attn/aten::transpose/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="338,attn_output.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Constant_10858" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1125248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="__module.model.layers.1.self_attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_10859" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1125248" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module.model.layers.1.self_attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="__module.model.layers.1.self_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="342">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="__module.model.layers.1.self_attn/aten::mul/Multiply_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Convert_16219" type="Convert" version="opset1">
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
		<layer id="500" name="Multiply_16220" type="Multiply" version="opset1">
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
		<layer id="501" name="Constant_16221" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Reshape_16222" type="Reshape" version="opset1">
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
		<layer id="503" name="Convert_16223" type="Convert" version="opset1">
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
		<layer id="504" name="__module.model.layers.1.self_attn.o_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="__module.model.layers.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="346,348,x.27,x.29">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_10490" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_10488" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="__module.model.layers.1.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_2195" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="__module.model.layers.1.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_10489" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="__module.model.layers.1.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="352">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="514" name="__module.model.layers.1.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="353">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354,output.21">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_10491" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1125376" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="__module.model.layers.1.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_2249" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="__module.model.layers.1.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
		<layer id="520" name="Convert_16225" type="Convert" version="opset1">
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
		<layer id="521" name="__module.model.layers.1.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="522" name="__module.model.layers.1.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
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
		<layer id="523" name="__module.model.layers.1.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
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
		<layer id="524" name="Convert_11822" type="Convert" version="opset1">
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
		<layer id="525" name="Constant_11823" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Reshape_11824" type="Reshape" version="opset1">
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
		<layer id="527" name="ShapeOf_11825" type="ShapeOf" version="opset3">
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
		<layer id="528" name="Constant_11826" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="529" name="Constant_11827" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="530" name="Gather_11828" type="Gather" version="opset8">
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
		<layer id="531" name="TopK_11829" type="TopK" version="opset11">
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
		<layer id="532" name="Constant_11839" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="533" name="Divide_11840" type="Divide" version="opset1">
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
		<layer id="534" name="Constant_11841" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="535" name="Gather_11842" type="Gather" version="opset8">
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
		<layer id="536" name="Convert_16335" type="Convert" version="opset1">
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
		<layer id="537" name="Multiply_16336" type="Multiply" version="opset1">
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
		<layer id="538" name="Constant_16337" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Reshape_16338" type="Reshape" version="opset1">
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
		<layer id="540" name="Convert_16339" type="Convert" version="opset1">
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
		<layer id="541" name="Constant_11834" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="LessEqual_11835" type="LessEqual" version="opset1">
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
		<layer id="543" name="Convert_11836" type="Convert" version="opset1">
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
		<layer id="544" name="Constant_11837" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="545" name="ReduceSum_11838" type="ReduceSum" version="opset1">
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
		<layer id="546" name="GroupedMatMul_11843" type="GroupedMatMul" version="opset17">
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
		<layer id="547" name="Constant_11845" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="548" name="Swish_11846" type="Swish" version="opset4">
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
		<layer id="549" name="Convert_16342" type="Convert" version="opset1">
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
		<layer id="550" name="Multiply_16343" type="Multiply" version="opset1">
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
		<layer id="551" name="Constant_16344" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Reshape_16345" type="Reshape" version="opset1">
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
		<layer id="553" name="Convert_16346" type="Convert" version="opset1">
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
		<layer id="554" name="GroupedMatMul_11844" type="GroupedMatMul" version="opset17">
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
		<layer id="555" name="Multiply_11847" type="Multiply" version="opset1">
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
		<layer id="556" name="Convert_16349" type="Convert" version="opset1">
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
		<layer id="557" name="Multiply_16350" type="Multiply" version="opset1">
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
		<layer id="558" name="Constant_16351" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Reshape_16352" type="Reshape" version="opset1">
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
		<layer id="560" name="Convert_16353" type="Convert" version="opset1">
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
		<layer id="561" name="GroupedMatMul_11848" type="GroupedMatMul" version="opset17">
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
		<layer id="562" name="Constant_11849" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="563" name="Constant_11850" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="564" name="Range_11851" type="Range" version="opset4">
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
		<layer id="565" name="Constant_11852" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="566" name="ScatterUpdate_11853" type="ScatterUpdate" version="opset3">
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
		<layer id="567" name="Constant_11854" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="568" name="Gather_11855" type="Gather" version="opset8">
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
		<layer id="569" name="Constant_11856" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Reshape_11857" type="Reshape" version="opset1">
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
		<layer id="571" name="Constant_2288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="__module.model.layers.1.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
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
		<layer id="573" name="__module.model.layers.1.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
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
		<layer id="574" name="Constant_11858" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="575" name="Unsqueeze_11859" type="Unsqueeze" version="opset1">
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
		<layer id="576" name="Multiply_11860" type="Multiply" version="opset1">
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
		<layer id="577" name="Constant_11861" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="578" name="experts:silu:state.5" type="ReduceSum" version="opset1">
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
		<layer id="579" name="self.model.layers.1.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1125888" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.1.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="__module.model.layers.1.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="581" name="__module.model.layers.1.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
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
		<layer id="582" name="Convert_16228" type="Convert" version="opset1">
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
		<layer id="583" name="Multiply_16229" type="Multiply" version="opset1">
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
		<layer id="584" name="Constant_16230" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Reshape_16231" type="Reshape" version="opset1">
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
		<layer id="586" name="Convert_16232" type="Convert" version="opset1">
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
		<layer id="587" name="__module.model.layers.1.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="588" name="__module.model.layers.1.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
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
		<layer id="589" name="Convert_16235" type="Convert" version="opset1">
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
		<layer id="590" name="Multiply_16236" type="Multiply" version="opset1">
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
		<layer id="591" name="Constant_16237" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Reshape_16238" type="Reshape" version="opset1">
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
		<layer id="593" name="Convert_16239" type="Convert" version="opset1">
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
		<layer id="594" name="__module.model.layers.1.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="595" name="__module.model.layers.1.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="596" name="Convert_16242" type="Convert" version="opset1">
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
		<layer id="597" name="Multiply_16243" type="Multiply" version="opset1">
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
		<layer id="598" name="Constant_16244" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Reshape_16245" type="Reshape" version="opset1">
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
		<layer id="600" name="Convert_16246" type="Convert" version="opset1">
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
		<layer id="601" name="__module.model.layers.1.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="602" name="__module.model.layers.1.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="603" name="__module.model.layers.1.mlp/aten::add/Add" type="Add" version="opset1">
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
		<layer id="604" name="__module.model.layers.1.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="__module.model.layers.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="405,first.7,layer_output.1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_10500" type="Const" version="opset1">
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
		<layer id="607" name="Constant_10494" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_10492" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="__module.model.layers.2.input_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_2372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="__module.model.layers.2.input_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="417">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Constant_10493" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="__module.model.layers.2.input_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="418">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="__module.model.layers.2.input_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="615" name="__module.model.layers.2.input_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="419">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="__module.model.layers.2.input_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="420,output.25">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_10495" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1126400" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="__module.model.layers.2.input_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Convert_16249" type="Convert" version="opset1">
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
		<layer id="620" name="Multiply_16250" type="Multiply" version="opset1">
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
		<layer id="621" name="Constant_16251" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1115328" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Reshape_16252" type="Reshape" version="opset1">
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
		<layer id="623" name="Convert_16253" type="Convert" version="opset1">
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
		<layer id="624" name="__module.model.layers.2.linear_attn.in_proj_qkv/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_11874" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Transpose_11875" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_20224" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Transpose_20225" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_20226" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1133952" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Reshape_20227" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_11883" type="Const" version="opset1">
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
		<layer id="632" name="Constant_20228" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Reshape_20229" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_20230" type="Const" version="opset1">
			<data element_type="f32" shape="0" offset="1134080" size="1" />
			<output>
				<port id="0" precision="FP32">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="GroupConvolution_11884/PagedCausalConv1D" type="PagedCausalConv1D" version="extension">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>320</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>0</dim>
				</port>
				<port id="4" precision="I32">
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
			</input>
			<output>
				<port id="9" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_20232" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="GroupConvolution_11884" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_11890" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1115392" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Transpose_11891" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>320</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="__module.model.layers.2.linear_attn.act/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="448">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>320</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Constant_2449" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1120768" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="__module.model.layers.2.linear_attn/aten::split_with_sizes/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32" names="452,x.37">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32" names="453,x.39">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Constant_10861" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape_1" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="455">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_17465" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134144" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Reshape_17466" type="Reshape" version="opset1">
			<data special_zero="false" />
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
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_10862" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120832" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape_2" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="457">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_17467" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134144" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Reshape_17468" type="Reshape" version="opset1">
			<data special_zero="false" />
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
					<dim>2</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_10860" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1120896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="__module.model.layers.2.linear_attn/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="464,first.11">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_17469" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1134208" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Reshape_17470" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Convert_16256" type="Convert" version="opset1">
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
		<layer id="656" name="Multiply_16257" type="Multiply" version="opset1">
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
		<layer id="657" name="Constant_16258" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Reshape_16259" type="Reshape" version="opset1">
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
		<layer id="659" name="Convert_16260" type="Convert" version="opset1">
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
		<layer id="660" name="__module.model.layers.2.linear_attn.in_proj_a/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_10496" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="1132032" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module.model.layers.2.linear_attn/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="__module.model.layers.2.linear_attn/aten::softplus/SoftPlus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="459">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Constant_11895" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1132096" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="__module.model.layers.2.linear_attn/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_17471" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134272" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Reshape_17472" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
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
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="__module.model.layers.2.linear_attn/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="465">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Constant_17473" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1134272" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Reshape_17474" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="PagedGatedDeltaNet_17497" type="PagedGatedDeltaNet" version="extension">
			<data use_qk_l2norm="true" q_l2_norm_eps="9.9999999747524271e-07" k_l2_norm_eps="9.9999999747524271e-07" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="UNSPECIFIED">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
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
				<port id="9" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="10" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="11" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Constant_17500" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1134336" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Reshape_17501" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Constant_10499" type="Const" version="opset1">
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
		<layer id="681" name="Constant_10497" type="Const" version="opset1">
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
		<layer id="682" name="__module.model.layers.2.linear_attn/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Constant_2666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="__module.model.layers.2.linear_attn/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_10498" type="Const" version="opset1">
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
		<layer id="686" name="__module.model.layers.2.linear_attn/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="__module.model.layers.2.linear_attn/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="__module.model.layers.2.linear_attn/aten::rsqrt/Divide" type="Divide" version="opset1">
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="473,scale">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_2" type="Multiply" version="opset1">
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
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="475">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_10863" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1121216" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="__module.model.layers.2.linear_attn/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Convert_16270" type="Convert" version="opset1">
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
		<layer id="694" name="Multiply_16271" type="Multiply" version="opset1">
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
		<layer id="695" name="Constant_16272" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121280" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Reshape_16273" type="Reshape" version="opset1">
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
		<layer id="697" name="Convert_16274" type="Convert" version="opset1">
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
		<layer id="698" name="__module.model.layers.2.linear_attn.in_proj_z/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="__module.model.layers.2.linear_attn/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="477">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="__module.model.layers.2.linear_attn/aten::mul/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Convert_16277" type="Convert" version="opset1">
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
		<layer id="702" name="Multiply_16278" type="Multiply" version="opset1">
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
		<layer id="703" name="Constant_16279" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Reshape_16280" type="Reshape" version="opset1">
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
		<layer id="705" name="Convert_16281" type="Convert" version="opset1">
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
		<layer id="706" name="__module.model.layers.2.linear_attn.out_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="__module.model.layers.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="481,483,x.41,x.43">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Constant_10503" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Constant_10501" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="__module.model.layers.2.post_attention_layernorm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_2784" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="__module.model.layers.2.post_attention_layernorm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="486">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_10502" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="__module.model.layers.2.post_attention_layernorm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="487">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.model.layers.2.post_attention_layernorm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="716" name="__module.model.layers.2.post_attention_layernorm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="488">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="__module.model.layers.2.post_attention_layernorm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="489,output.29">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Constant_10504" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1132416" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="__module.model.layers.2.post_attention_layernorm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_2838" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1121920" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="__module.model.layers.2.mlp/aten::view/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
		<layer id="722" name="Convert_16283" type="Convert" version="opset1">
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
		<layer id="723" name="__module.model.layers.2.mlp.gate/aten::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="724" name="__module.model.layers.2.mlp.gate/aten::softmax/Softmax" type="SoftMax" version="opset8">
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
		<layer id="725" name="__module.model.layers.2.mlp.gate/aten::topk/TopK" type="TopK" version="opset11">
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
		<layer id="726" name="Convert_11927" type="Convert" version="opset1">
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
		<layer id="727" name="Constant_11928" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Reshape_11929" type="Reshape" version="opset1">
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
		<layer id="729" name="ShapeOf_11930" type="ShapeOf" version="opset3">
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
		<layer id="730" name="Constant_11931" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="731" name="Constant_11932" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="732" name="Gather_11933" type="Gather" version="opset8">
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
		<layer id="733" name="TopK_11934" type="TopK" version="opset11">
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
		<layer id="734" name="Constant_11944" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1121984" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="735" name="Divide_11945" type="Divide" version="opset1">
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
		<layer id="736" name="Constant_11946" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="737" name="Gather_11947" type="Gather" version="opset8">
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
		<layer id="738" name="Convert_16356" type="Convert" version="opset1">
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
		<layer id="739" name="Multiply_16357" type="Multiply" version="opset1">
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
		<layer id="740" name="Constant_16358" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Reshape_16359" type="Reshape" version="opset1">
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
		<layer id="742" name="Convert_16360" type="Convert" version="opset1">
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
		<layer id="743" name="Constant_11939" type="Const" version="opset1">
			<data element_type="i32" shape="6, 1" offset="1122112" size="24" />
			<output>
				<port id="0" precision="I32">
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="LessEqual_11940" type="LessEqual" version="opset1">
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
		<layer id="745" name="Convert_11941" type="Convert" version="opset1">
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
		<layer id="746" name="Constant_11942" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="747" name="ReduceSum_11943" type="ReduceSum" version="opset1">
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
		<layer id="748" name="GroupedMatMul_11948" type="GroupedMatMul" version="opset17">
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
		<layer id="749" name="Constant_11950" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="750" name="Swish_11951" type="Swish" version="opset4">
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
		<layer id="751" name="Convert_16363" type="Convert" version="opset1">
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
		<layer id="752" name="Multiply_16364" type="Multiply" version="opset1">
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
		<layer id="753" name="Constant_16365" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122048" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Reshape_16366" type="Reshape" version="opset1">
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
		<layer id="755" name="Convert_16367" type="Convert" version="opset1">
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
		<layer id="756" name="GroupedMatMul_11949" type="GroupedMatMul" version="opset17">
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
		<layer id="757" name="Multiply_11952" type="Multiply" version="opset1">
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
		<layer id="758" name="Convert_16370" type="Convert" version="opset1">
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
		<layer id="759" name="Multiply_16371" type="Multiply" version="opset1">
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
		<layer id="760" name="Constant_16372" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122176" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Reshape_16373" type="Reshape" version="opset1">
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
		<layer id="762" name="Convert_16374" type="Convert" version="opset1">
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
		<layer id="763" name="GroupedMatMul_11953" type="GroupedMatMul" version="opset17">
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
		<layer id="764" name="Constant_11954" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1114112" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="765" name="Constant_11955" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1122240" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="766" name="Range_11956" type="Range" version="opset4">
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
		<layer id="767" name="Constant_11957" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="768" name="ScatterUpdate_11958" type="ScatterUpdate" version="opset3">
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
		<layer id="769" name="Constant_11959" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="770" name="Gather_11960" type="Gather" version="opset8">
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
		<layer id="771" name="Constant_11961" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1122304" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Reshape_11962" type="Reshape" version="opset1">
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
		<layer id="773" name="Constant_2877" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="__module.model.layers.2.mlp.gate/aten::sum/ReduceSum" type="ReduceSum" version="opset1">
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
		<layer id="775" name="__module.model.layers.2.mlp.gate/aten::div_/Divide" type="Divide" version="opset1">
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
		<layer id="776" name="Constant_11963" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120704" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="777" name="Unsqueeze_11964" type="Unsqueeze" version="opset1">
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
		<layer id="778" name="Multiply_11965" type="Multiply" version="opset1">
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
		<layer id="779" name="Constant_11966" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1120576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="780" name="experts:silu:state.9" type="ReduceSum" version="opset1">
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
		<layer id="781" name="self.model.layers.2.mlp.shared_expert_gate.weight" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="1132928" size="512" />
			<output>
				<port id="0" precision="FP32" names="self.model.layers.2.mlp.shared_expert_gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="__module.model.layers.2.mlp.shared_expert_gate/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="783" name="__module.model.layers.2.mlp/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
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
		<layer id="784" name="Convert_16286" type="Convert" version="opset1">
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
		<layer id="785" name="Multiply_16287" type="Multiply" version="opset1">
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
		<layer id="786" name="Constant_16288" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Reshape_16289" type="Reshape" version="opset1">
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
		<layer id="788" name="Convert_16290" type="Convert" version="opset1">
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
		<layer id="789" name="__module.model.layers.2.mlp.shared_expert.gate_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="790" name="__module.model.layers.2.mlp.shared_expert.act_fn/aten::silu/Swish" type="Swish" version="opset4">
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
		<layer id="791" name="Convert_16293" type="Convert" version="opset1">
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
		<layer id="792" name="Multiply_16294" type="Multiply" version="opset1">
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
		<layer id="793" name="Constant_16295" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122880" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Reshape_16296" type="Reshape" version="opset1">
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
		<layer id="795" name="Convert_16297" type="Convert" version="opset1">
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
		<layer id="796" name="__module.model.layers.2.mlp.shared_expert.up_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="797" name="__module.model.layers.2.mlp.shared_expert/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="798" name="Convert_16300" type="Convert" version="opset1">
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
		<layer id="799" name="Multiply_16301" type="Multiply" version="opset1">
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
		<layer id="800" name="Constant_16302" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1122944" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Reshape_16303" type="Reshape" version="opset1">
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
		<layer id="802" name="Convert_16304" type="Convert" version="opset1">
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
		<layer id="803" name="__module.model.layers.2.mlp.shared_expert.down_proj/ov_ext::linear/MatMul" type="MatMul" version="opset1">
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
		<layer id="804" name="__module.model.layers.2.mlp/aten::mul/Multiply" type="Multiply" version="opset1">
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
		<layer id="805" name="__module.model.layers.2.mlp/aten::add/Add" type="Add" version="opset1">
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
		<layer id="806" name="__module.model.layers.2.mlp/aten::reshape/Reshape" type="Reshape" version="opset1">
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="__module.model.layers.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="540,first,layer_output.2">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_10507" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114560" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_10505" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114624" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="__module.model.norm/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Constant_2957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1114688" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="__module.model.norm/aten::mean/ReduceMean" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="548">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_10506" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="1114752" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="__module.model.norm/aten::add/Add" type="Add" version="opset1">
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
				<port id="2" precision="FP32" names="549">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="__module.model.norm/aten::rsqrt/Sqrt" type="Sqrt" version="opset1">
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
		<layer id="816" name="__module.model.norm/aten::rsqrt/Divide" type="Divide" version="opset1">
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
				<port id="2" precision="FP32" names="550">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="__module.model.norm/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="551,output.33">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_10508" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 128" offset="1133440" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="__module.model.norm/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_20547" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1114176" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="821" name="Gather_20548" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Convert_16307" type="Convert" version="opset1">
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
		<layer id="823" name="Multiply_16308" type="Multiply" version="opset1">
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
		<layer id="824" name="Constant_16309" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1114304" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Reshape_16310" type="Reshape" version="opset1">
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
		<layer id="826" name="Convert_16311" type="Convert" version="opset1">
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
		<layer id="827" name="__module.lm_head/ov_ext::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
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
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Result_11968" type="Result" version="opset1" output_names="logits">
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
		<edge from-layer="0" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="14" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="21" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="23" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="582" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="36" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="693" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="722" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="791" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="59" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="738" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="171" to-port="3" />
		<edge from-layer="74" from-port="0" to-layer="677" to-port="3" />
		<edge from-layer="75" from-port="0" to-layer="478" to-port="12" />
		<edge from-layer="76" from-port="0" to-layer="478" to-port="5" />
		<edge from-layer="77" from-port="0" to-layer="677" to-port="6" />
		<edge from-layer="77" from-port="0" to-layer="635" to-port="4" />
		<edge from-layer="77" from-port="0" to-layer="128" to-port="4" />
		<edge from-layer="77" from-port="0" to-layer="171" to-port="6" />
		<edge from-layer="77" from-port="0" to-layer="478" to-port="6" />
		<edge from-layer="78" from-port="0" to-layer="478" to-port="8" />
		<edge from-layer="79" from-port="0" to-layer="478" to-port="7" />
		<edge from-layer="80" from-port="0" to-layer="478" to-port="3" />
		<edge from-layer="81" from-port="0" to-layer="478" to-port="4" />
		<edge from-layer="82" from-port="0" to-layer="677" to-port="7" />
		<edge from-layer="82" from-port="0" to-layer="171" to-port="7" />
		<edge from-layer="82" from-port="0" to-layer="128" to-port="5" />
		<edge from-layer="82" from-port="0" to-layer="635" to-port="5" />
		<edge from-layer="83" from-port="0" to-layer="677" to-port="8" />
		<edge from-layer="83" from-port="0" to-layer="171" to-port="8" />
		<edge from-layer="83" from-port="0" to-layer="128" to-port="6" />
		<edge from-layer="83" from-port="0" to-layer="635" to-port="6" />
		<edge from-layer="84" from-port="0" to-layer="171" to-port="9" />
		<edge from-layer="84" from-port="0" to-layer="635" to-port="7" />
		<edge from-layer="84" from-port="0" to-layer="128" to-port="7" />
		<edge from-layer="84" from-port="0" to-layer="677" to-port="9" />
		<edge from-layer="85" from-port="0" to-layer="635" to-port="8" />
		<edge from-layer="85" from-port="0" to-layer="171" to-port="10" />
		<edge from-layer="85" from-port="0" to-layer="128" to-port="8" />
		<edge from-layer="85" from-port="0" to-layer="677" to-port="10" />
		<edge from-layer="86" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="89" from-port="1" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="98" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="2" />
		<edge from-layer="98" from-port="3" to-layer="109" to-port="0" />
		<edge from-layer="98" from-port="3" to-layer="201" to-port="0" />
		<edge from-layer="98" from-port="3" to-layer="102" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="108" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="112" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="3" />
		<edge from-layer="128" from-port="9" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="133" from-port="1" to-layer="136" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="2" />
		<edge from-layer="136" from-port="4" to-layer="142" to-port="0" />
		<edge from-layer="136" from-port="3" to-layer="138" to-port="0" />
		<edge from-layer="136" from-port="5" to-layer="146" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="171" to-port="1" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="171" to-port="2" />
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
		<edge from-layer="159" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="171" to-port="4" />
		<edge from-layer="162" from-port="1" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="5" />
		<edge from-layer="171" from-port="11" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="1" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="187" from-port="1" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="192" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="199" from-port="1" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="201" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="201" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="213" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="216" from-port="1" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="218" from-port="1" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="220" from-port="3" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="220" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="2" />
		<edge from-layer="227" from-port="3" to-layer="228" to-port="1" />
		<edge from-layer="227" from-port="3" to-layer="261" to-port="1" />
		<edge from-layer="228" from-port="3" to-layer="230" to-port="0" />
		<edge from-layer="228" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="228" from-port="3" to-layer="263" to-port="1" />
		<edge from-layer="228" from-port="3" to-layer="263" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="231" from-port="0" to-layer="232" to-port="2" />
		<edge from-layer="232" from-port="3" to-layer="251" to-port="0" />
		<edge from-layer="232" from-port="3" to-layer="243" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="243" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="258" to-port="2" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="2" />
		<edge from-layer="242" from-port="2" to-layer="251" to-port="2" />
		<edge from-layer="243" from-port="3" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="246" from-port="1" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="3" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="3" to-layer="265" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="2" />
		<edge from-layer="261" from-port="3" to-layer="263" to-port="2" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="3" />
		<edge from-layer="263" from-port="4" to-layer="265" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="265" from-port="3" to-layer="267" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="1" to-layer="299" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="286" from-port="1" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="1" to-layer="604" to-port="1" />
		<edge from-layer="301" from-port="1" to-layer="302" to-port="1" />
		<edge from-layer="301" from-port="1" to-layer="806" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="1" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="315" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="315" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="2" />
		<edge from-layer="325" from-port="4" to-layer="496" to-port="0" />
		<edge from-layer="325" from-port="3" to-layer="327" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="327" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="423" to-port="2" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="343" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="377" to-port="0" />
		<edge from-layer="346" from-port="5" to-layer="383" to-port="0" />
		<edge from-layer="346" from-port="5" to-layer="372" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="348" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="349" from-port="0" to-layer="364" to-port="2" />
		<edge from-layer="349" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="357" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="355" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="355" from-port="3" to-layer="357" to-port="1" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="357" from-port="3" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="360" from-port="0" to-layer="363" to-port="2" />
		<edge from-layer="361" from-port="0" to-layer="363" to-port="3" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="4" />
		<edge from-layer="363" from-port="5" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="3" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="366" from-port="1" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="424" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="373" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="3" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="4" />
		<edge from-layer="377" from-port="5" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="3" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="4" />
		<edge from-layer="383" from-port="5" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="386" to-port="0" />
		<edge from-layer="386" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="392" to-port="2" />
		<edge from-layer="390" from-port="0" to-layer="392" to-port="3" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="4" />
		<edge from-layer="392" from-port="5" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="1" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="405" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="414" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="423" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="423" to-port="3" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="4" />
		<edge from-layer="423" from-port="5" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="5" to-layer="429" to-port="0" />
		<edge from-layer="423" from-port="5" to-layer="435" to-port="0" />
		<edge from-layer="424" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="425" from-port="0" to-layer="435" to-port="2" />
		<edge from-layer="426" from-port="0" to-layer="429" to-port="2" />
		<edge from-layer="427" from-port="0" to-layer="429" to-port="3" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="4" />
		<edge from-layer="429" from-port="5" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="433" from-port="0" to-layer="435" to-port="3" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="4" />
		<edge from-layer="435" from-port="5" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="437" from-port="2" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="442" to-port="2" />
		<edge from-layer="440" from-port="0" to-layer="442" to-port="3" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="4" />
		<edge from-layer="442" from-port="5" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="444" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="447" from-port="1" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="478" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="478" to-port="9" />
		<edge from-layer="461" from-port="0" to-layer="478" to-port="10" />
		<edge from-layer="462" from-port="0" to-layer="478" to-port="11" />
		<edge from-layer="463" from-port="0" to-layer="478" to-port="13" />
		<edge from-layer="464" from-port="0" to-layer="478" to-port="14" />
		<edge from-layer="465" from-port="0" to-layer="478" to-port="15" />
		<edge from-layer="466" from-port="0" to-layer="478" to-port="16" />
		<edge from-layer="467" from-port="0" to-layer="478" to-port="17" />
		<edge from-layer="468" from-port="0" to-layer="478" to-port="18" />
		<edge from-layer="469" from-port="0" to-layer="478" to-port="19" />
		<edge from-layer="470" from-port="0" to-layer="478" to-port="20" />
		<edge from-layer="471" from-port="0" to-layer="478" to-port="21" />
		<edge from-layer="472" from-port="0" to-layer="478" to-port="22" />
		<edge from-layer="473" from-port="0" to-layer="478" to-port="23" />
		<edge from-layer="474" from-port="0" to-layer="478" to-port="24" />
		<edge from-layer="475" from-port="0" to-layer="478" to-port="25" />
		<edge from-layer="476" from-port="0" to-layer="478" to-port="26" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="27" />
		<edge from-layer="478" from-port="28" to-layer="489" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="488" to-port="2" />
		<edge from-layer="482" from-port="1" to-layer="485" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="2" />
		<edge from-layer="485" from-port="3" to-layer="487" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="3" />
		<edge from-layer="488" from-port="4" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="499" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="505" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="505" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="520" from-port="1" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="523" from-port="3" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="523" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="524" from-port="1" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="530" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="530" from-port="3" to-layer="531" to-port="1" />
		<edge from-layer="530" from-port="3" to-layer="564" to-port="1" />
		<edge from-layer="531" from-port="3" to-layer="566" to-port="1" />
		<edge from-layer="531" from-port="3" to-layer="533" to-port="0" />
		<edge from-layer="531" from-port="3" to-layer="566" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="535" from-port="3" to-layer="546" to-port="0" />
		<edge from-layer="535" from-port="3" to-layer="554" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="546" to-port="1" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="2" />
		<edge from-layer="545" from-port="2" to-layer="554" to-port="2" />
		<edge from-layer="545" from-port="2" to-layer="561" to-port="2" />
		<edge from-layer="546" from-port="3" to-layer="548" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="3" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="556" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="560" from-port="1" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="3" to-layer="568" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="2" />
		<edge from-layer="564" from-port="3" to-layer="566" to-port="2" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="3" />
		<edge from-layer="566" from-port="4" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="2" />
		<edge from-layer="568" from-port="3" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="1" to-layer="602" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="1" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="690" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="1" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="623" from-port="1" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="635" to-port="2" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="3" />
		<edge from-layer="635" from-port="9" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="1" to-layer="642" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="2" />
		<edge from-layer="642" from-port="3" to-layer="644" to-port="0" />
		<edge from-layer="642" from-port="4" to-layer="648" to-port="0" />
		<edge from-layer="642" from-port="5" to-layer="652" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="652" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="677" to-port="2" />
		<edge from-layer="655" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="1" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="677" to-port="4" />
		<edge from-layer="668" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="5" />
		<edge from-layer="677" from-port="11" to-layer="679" to-port="0" />
		<edge from-layer="678" from-port="0" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="679" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="688" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="687" from-port="1" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="697" from-port="1" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="702" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="716" to-port="0" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="722" from-port="1" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="725" from-port="3" to-layer="726" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="728" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="729" from-port="1" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="2" />
		<edge from-layer="732" from-port="3" to-layer="733" to-port="1" />
		<edge from-layer="732" from-port="3" to-layer="766" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="733" from-port="3" to-layer="768" to-port="1" />
		<edge from-layer="733" from-port="3" to-layer="768" to-port="0" />
		<edge from-layer="733" from-port="3" to-layer="735" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="2" />
		<edge from-layer="737" from-port="3" to-layer="748" to-port="0" />
		<edge from-layer="737" from-port="3" to-layer="756" to-port="0" />
		<edge from-layer="738" from-port="1" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="748" to-port="1" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="1" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="763" to-port="2" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="2" />
		<edge from-layer="747" from-port="2" to-layer="756" to-port="2" />
		<edge from-layer="748" from-port="3" to-layer="750" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="750" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="752" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="3" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="759" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="762" from-port="1" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="3" to-layer="770" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="2" />
		<edge from-layer="766" from-port="3" to-layer="768" to-port="2" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="3" />
		<edge from-layer="768" from-port="4" to-layer="770" to-port="1" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="2" />
		<edge from-layer="770" from-port="3" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="778" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="804" to-port="0" />
		<edge from-layer="784" from-port="1" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="788" from-port="1" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="790" from-port="1" to-layer="797" to-port="0" />
		<edge from-layer="791" from-port="1" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="799" to-port="0" />
		<edge from-layer="799" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="802" from-port="1" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="1" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="807" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="2" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="2" />
		<edge from-layer="821" from-port="3" to-layer="827" to-port="0" />
		<edge from-layer="822" from-port="1" to-layer="823" to-port="0" />
		<edge from-layer="823" from-port="2" to-layer="825" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="826" from-port="1" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="828" to-port="0" />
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